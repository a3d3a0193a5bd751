"""Our own tables of what a mission asks, what makes it hard, what is really going on, and what it leaves behind."""

from tablehand.rules.deniable.tables import Table

OBJECTIVES = Table(
    "objectives",
    """
Bring out {mark}, a cipher clerk who wants to defect, before the next security review.
Steal the ledger that lists every official whom {opposition} has paid.
Find {mark}, an agent of ours who stopped reporting nine days ago.
Plant a microphone in the room where {rival} will close a deal on Friday.
Swap a prototype guidance chip for a flawed copy, so that nobody knows it was touched.
Recruit {mark}, the private secretary who keeps the diary of {rival}.
Keep {mark}, a witness, alive until the hearing. #death
Learn which of three embassy staff is selling our travel plans. #betrayal
Win a sealed auction for a list of our agents, with no money to bid.
Destroy the only copy of a recording that compromises a minister. #politics #blackmail
Free {mark}, an engineer held in a very comfortable prison. #captivity
Intercept a courier, copy what is in the case, and let it travel on.
Stop a shipment of missile parts from leaving the city. #bombs #war
Find out who killed {mark}, our station chief, and what for. #death
Make {opposition} believe that {mark}, their best officer, works for us.
Recover a satellite's memory core before its finder learns what it is.
Oversee an exchange of prisoners, and make sure that ours is the real one. #captivity
Get {mark}, a journalist, over the border with the notebooks.
Empty the account that pays for everything {opposition} does here.
Wake {mark}, a sleeper placed thirty years ago, and collect what they have gathered.
Prevent an assassination at the peace talks without the delegates noticing. #death #politics
Trace a flood of perfect forged passports back to the press.
Retrieve a vial that went missing from a vaccine laboratory. #illness
Clear out a blown safe house before anyone finds what is under the floor.
Get hired by {opposition}, and learn what the job is.
Photograph a treaty's secret annex in the hour before it is signed. #politics
Steal a painting with a microfilm under its varnish, during its own unveiling. #pulp
Take the launch key that {rival} wears as a pendant. #pulp #bombs
Beat {mark}, a paymaster, at cards so badly that they need a new employer. #pulp #gambling
Switch off a machine that can black out the whole city, before its demonstration. #pulp
Reach {mark}, a captured colleague, before the interrogators finish. #grim #torture #captivity
Bring in {mark}, who trained you and has started selling names. #grim #betrayal
Find proof of a massacre that three governments have agreed to forget. #grim #death #war
Shut down a network that we built and abandoned, before its members talk. #grim
Deliver an offer of truce to {rival} in person, and come back with an answer.
Learn why a numbers station, silent for decades, has begun reading out your birthday.
""",
)

COMPLICATIONS = Table(
    "complications",
    """
Your luggage went to another continent, with your best papers in it.
A summit has put police on every corner. #police
An allied service is after the same thing and has not been told about you.
{rival} knows your face.
You have forty-eight hours, and the first twelve went on getting here.
A general strike has stopped the trains, the phones and the banks.
Your cover is half of a married couple, and the other half has not turned up. #romance
Head office has sent an observer, who takes notes on everything you do.
A storm is closing the roads out, one by one.
{contact} is already being watched.
Nobody may be hurt: the minister has given a personal promise.
A reporter has booked the room next to yours, and is good at the job.
The last officer sent here left debts in your cover name.
It is festival week: every bed is taken and every street is full.
Your service will not answer the phone until this is over.
The plans that you were given are eleven years out of date.
Someone from your life before the service lives here now.
There is a warrant out for you in this country, under an older name. #police
{contact} will not help unless their family gets out too. #family
Rolling power cuts make every lock and camera unpredictable.
The budget has been frozen, so you are paying for this yourself.
A celebrated thief has announced plans to rob the same building. #pulp
You have been mistaken for a famous guest, and there is an itinerary. #pulp
The local station was wiped out last week, and nobody knows how. #grim #death
You have not slept properly since the last job, and it is starting to show. #grim
A curfew starts at dusk, and the patrols do not give warnings. #grim #war
Your codes are compromised: anything that you send home, {opposition} will read.
A trainee has been attached to you, keen and entirely unready.
""",
)

TWISTS = Table(
    "twists",
    """
{contact} has reported to {rival} from the first day, and hates doing it. #betrayal
{rival} wants to defect, and arranged this whole mission to get you into the same room.
You are the decoy. The real team is across town, and your cover was leaked to protect them. #betrayal
The orders never came from your service. Someone has your handler's codes.
{opposition} is funded by your own government, through a budget that your chief signs. #politics
The intelligence behind the brief was invented by {contact}, who needed the money and never expected a visit.
It is a test: {rival} is hunting a leak, and each suspect was fed a different story. Yours came from a friend.
{rival} and {contact} are brother and sister, and each is trying to save the other. #family
Someone has done the job already, a day ahead of you, and left evidence that it was you.
{opposition} is trying to prevent something worse, and your success would set it off.
A third party is steering both sides, and means to collect from whoever is left.
Your handler was arrested this morning. Nobody else knows that you work for the service. #police
The real {contact} vanished a month ago. The one that you met is very good.
{rival} is one of ours, so deep that your section was never told.
Everything has been moved. What you have been watching is a stage set, built for you.
The file that {opposition} guards most closely is about you, and it starts before you were recruited.
A colleague whose funeral you attended is alive, and giving {rival} orders. #death
The two services made peace last night. Your mission is now an embarrassment to both.
{opposition} is splitting in two, and each half thinks that you work for the other.
Your equipment was bugged before it was issued. Every step has been followed from home. #betrayal
{contact} is the true head of {opposition}, and {rival} only a hired face. #betrayal
The deadline in the brief was wrong on purpose. It all happens tonight.
There are two of {rival}: twins, who share one name and disagree about you. #pulp #family
The whole affair is an audition. {rival} wants to hire you, and has already bought the uniform. #pulp
Your way home was never booked. The plan works best if you are caught. #grim #betrayal
The people whom you came to stop are your service's former agents, left to die and come to collect. #grim #death
{rival} is acting under threat, and would drop everything if one hostage were freed. #captivity
You caused all this. A small favour that you did on an earlier job was the piece that {opposition} needed.
""",
)

# What is left unexplained | the thread's name.
LOOSE_ENDS = Table(
    "loose ends",
    """
Someone photographed you leaving {city}, and it was not {opposition}. | the {city} photograph
{contact} has missed two check-ins since you left. | {contact}'s silence
A postcard arrives at your home address, signed by {rival}. | {rival}'s postcard
A large sum has reached your account from a bank in {city}. | the {city} money
Your report comes back with one page replaced. | the altered {city} report
In your coat is a locker key from {city} that you have never seen. | the {city} key
{opposition} knew one thing that only four people at home were told. | the {city} leak
{contact} paid a price for helping you, and will want it back. | the debt to {contact}
A deputy of {rival} slipped away with a copy of everything. | {rival}'s deputy
One name in the papers from {city} belongs to someone who recruited you. | the name from {city}
An inquiry into {city} has been opened, and you are not invited to speak. | the {city} inquiry
Someone is still using the cover name that you left in {city}. | the {city} double
A bystander in {city} saw everything, and has started writing it down. | the {city} witness
A telephone that you took in {city} rings once every night. | the {city} telephone
""",
)
