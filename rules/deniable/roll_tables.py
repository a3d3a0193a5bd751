"""Our own tables of what follows a test.

A row's detail is an injury that it suggests, minor unless tagged #significant. #tick suggests the mission's clock.
"""

from tablehand.rules.deniable.tables import Table

_SETBACKS = {
    "Athletics": """
You make it, but land badly. | twisted ankle #injury
You fall short, and end up a level below where you meant to be, in a place not on your plans. #heights
You get there, but something drops from your pocket on the way, for the wrong person to find. #tick
You are too slow, and that way closes. The other one leads through a crowd.
You end up hanging by one hand, and the person who appears above you works for {rival}. #heights
You clear it, and crash into the middle of somebody's private meeting.""",
    "Burglary": """
It opens, and somewhere a small light starts to blink. #tick
It will not give. There is a key, though, and you know whose pocket it is in.
You are halfway through when footsteps stop, just behind you.
It opens all at once, on your hand. | gashed fingers #injury
It opens easily, because someone has been here first.
You get in, but it locks again behind you.""",
    "Computers": """
You get half of what you wanted before the session is cut from the other end. #tick
It can only be done from a terminal inside, close to {rival}.
Someone else is in the system too, and types: who are you?
You get in, on an account whose owner will be blamed by morning.
The files are there, encrypted with a key that {rival} carries in person.
What you take is bait, and it has started calling home. #tick""",
    "Contacts": """
Your friend will help, once you have done something for them. Tonight.
The number is answered by a stranger, who is very keen to know where you are. #tick
The one who knows has gone to ground, and was last seen at {spot}.
They come, but they have been followed.""",
    "Crafts": """
It will work once, and not for long.
You are one part short, and the nearest is at {spot}.
It works, with a flash and a bang that carry. #tick
The tool slips. It is done, and so is your good hand for today. | cut palm #injury""",
    "Deceive": """
They smile, agree, and go to make a telephone call. #tick
They believe you too well, and take you straight to someone who will know better.
They see through it, and name a price for not saying so.
The story holds only if you add to it. Now you must produce a colleague who does not exist.
They know the person that you claim to be, and are delighted to play along.
They let you through, with an escort who will not leave your side.""",
    "Drive": """
You get through, but the vehicle is finished. You are on foot near {spot}. #crashes
A camera gets a clear look at you and the plates. #tick
You stop, very suddenly. | whiplash #injury #crashes
A wrong turn, and a dead end with one door in it.
Traffic closes in and stops. You can see them, three cars away, opening their doors.
You stay ahead, but only by going far from where you need to be.""",
    "Fight": """
You come off worse, but there is a door at your back. | bruised ribs #injury #violence
They break away, shouting for the others. #tick
You end up pinned, and they want to talk before anything else. #violence
It goes to the floor, and what you were carrying skids out of reach. | split lip #injury #violence
You get clear, but leave your coat in their hands, and all that was in it. #tick
They are better trained than a guard should be. You know that style: it is your own service's. #violence""",
    "Investigate": """
The place has been cleaned, by professionals. Their van may still be nearby.
You find it, after far too long, and someone has noticed the light. #tick
The page that matters is torn out. The one beneath shows half an address, near {spot}.
What you find points at {contact}. It may have been left for you.
There is nothing here but a witness, who bolts.
You find two leads that contradict each other, and time to follow one.""",
    "Insight": """
You cannot read them, and while you try, they read you. #tick
They are hiding something, but you cannot tell whether from you or for you.
You press on the wrong spot, and they close up. Someone near them looks readier to talk.
They seem entirely sincere. You will have to act as though they are.
You take their nerves for guilt, and show it. Now they have a reason to fear you.
You realise, a sentence too late, that you are the one being questioned.""",
    "Knowledge": """
It is beyond you, but there is an expert in {city}, who is on {rival}'s payroll.
You get one detail wrong, aloud, in front of someone who knows better. #tick
What you remember was true five years ago. You will find out what has changed.
The answer is in an archive, and it takes all night. | lost sleep #injury""",
    "Medicine": """
It will hold for an hour or two. After that you need a real clinic. #illness
You need supplies, and the pharmacy reports such purchases. #tick
It takes everything that you have, and most of the night. | exhaustion #injury
This is not what it looked like. Somebody caused it on purpose.""",
    "Notice": """
You see it a moment too late: they are already between you and the door.
Nothing seems wrong. Later, you will find out who was taking pictures. #tick
You are watching the wrong person, and the right one has just left.
You only notice when you reach for it: something of yours is gone.
A hand lands on your shoulder. You had no idea that anyone was there.
You spot the obvious tail, as you were meant to, and miss the other. #tick""",
    "Physique": """
It moves, and something in your back moves with it. | wrenched back #injury
It gives way with a noise that the whole building hears. #tick
It is too much for one. You need a lever, or a friend.
You keep going, on nothing. | exhaustion #injury""",
    "Provoke": """
They are more afraid of {rival} than of you, and they let slip why.
They call your bluff, in front of an audience.
They back down, then go straight to their superiors. #tick
You get a reaction, and it is quicker than you are. | black eye #injury #violence""",
    "Rapport": """
They like you, but not enough. Bring them something that they want.
You touch an old wound. They leave, and forget their coat.
They will help, but only if they can come along.
They are friendly to everyone, and will be telling everyone about you. #tick
They would have said yes, if {rival} had not asked first.
They want one true thing about you before they will go any further.""",
    "Resources": """
The payment goes through, and trips a flag at the bank. #tick
The card is declined. A person at the next table offers to cover it.
Money is not what they want. They want an introduction.
You can afford the cheap version, with all that this implies.""",
    "Shoot": """
You miss, and now everyone knows where you are. #tick #guns
They shoot back, and better. | grazed arm #injury #guns
You hit something, just not what you aimed at, and it starts to hiss. #guns
Your last round goes wide. They are moving round to your left. #guns
The weapon jams, and they have heard it jam. #guns
You cannot take the shot: someone that you need has stepped into the line. #guns""",
    "Stealth": """
A guard has not seen you yet, but has heard enough to come and look.
You get through, but a camera turns just in time to catch your back. #tick
You are spotted by someone who has no business being here either.
You reach cover, and are stuck in it for hours while they talk. | cramp #injury #confinement
A dog has found you, and is thrilled about it. #animals
Nobody sees you, but the way that you came is now full of people.""",
    "Streetwise": """
You ask the wrong person, who sells the question within the hour. #tick
This is someone's territory, and you are taken to explain yourself.
You get an address, at triple the price. It may even be the right one.
You are shown the way out, by way of an alley. | bruised jaw #injury #violence""",
    "Survival": """
You get there, half a day late. #tick
The night is much colder than you planned for. | chill #injury
You lose the way, and come on a building that is on no map.
The only shelter is already occupied.""",
    "Tactics": """
It is a good plan. {rival} thought of it too.
The patrols have changed, and you find out halfway in. #tick
It can still work, but only if someone stays behind.
You have covered every exit but one, and that is the one they use.""",
    "Will": """
You hold together for now, and pay for it afterwards. | frayed nerves #injury
You let one true thing slip. #tick
You freeze, just long enough for someone else to decide for you.
You give ground, and agree to something that you will regret.""",
}
SETBACKS = {skill: Table(f"{skill} setbacks", lines) for skill, lines in _SETBACKS.items()}
ANY_SETBACK = Table(
    "setbacks",
    """
It does not work, and the attempt has been noticed. #tick
That way is closed now. There is another, and you like it less.
You can still have it, if you give up something else.
""",
)
"""For when nothing in a skill's own table suits the player."""

MISHAPS = Table(
    "mishaps",
    """
Whatever you were relying on breaks, for good.
{rival} gets a clear look at your face. #tick
You have left something behind that leads straight to {contact}. #tick
Reinforcements arrive early, from the direction that you meant to leave by. #tick
Your cover name is now worse than useless. #tick
The way that you came in is gone.
A bystander sees everything, and runs. #tick
Your phone lights up and rings, at full volume. It is your handler.
It was a trap, and it has been waiting for you since yesterday. #tick
The police arrive, with a description that fits. #tick #police
{contact} hears how this went, and stops answering.
On the way out, a stair gives under you. | broken wrist #injury #significant
Someone that you never saw takes a shot at you. | bullet in the shoulder #injury #guns #significant #grim
From now on you see watchers everywhere, and some of them are real. | jumpiness #injury
A chandelier, a cake or a bandstand is involved. Nobody present will ever forget you. #tick #pulp
Someone who only wanted to help is taken away in your place. #grim #captivity
""",
)

BOONS = Table(
    "boons",
    """
You come away with a pass that opens far more than it should.
Nobody will ever know that you were here.
Someone on {rival}'s staff decides, quietly, that they would rather be on your side.
You overhear exactly where {rival} will be tonight, and with how few guards.
You spot a way out that nobody else knows about. It will be there when you need it.
{opposition} blames one of its own, and loses a day to the quarrel.
It takes a fraction of the time. You are ahead of them for once.
You learn what {rival} is afraid of.
{contact} is impressed, and offers something held back until now.
You find a second thing, which nobody sent you for, and which somebody will pay dearly to have.
A witness takes you for someone important, and is eager to be useful.
You pick up one of their radios, still switched on.
You stumble on the missing piece of another puzzle: {thread}.
{someone} hears of this, and now owes you a favour.
It is done with such style that there is scattered applause, and an invitation. #pulp
You find money, papers and a car key: somebody else's escape plan.
""",
)

_FINDINGS = Table(
    "findings",
    """
A diary entry: {spot}, tomorrow, and a time underlined twice.
Regular payments from {opposition} to someone at your own embassy.
A guard rota with a gap of eleven minutes in it.
{rival} has booked two tickets out of {city}, one way.
A photograph of {contact}, taken this week, from across a street.
Deliveries to {spot} have tripled, and nobody signs for them.
A list of five names. Three are crossed out, and you know the fourth.
The security was installed by a local firm, which kept the drawings.
Someone else asked for the same information two days ago.
A door code, written down by somebody who was told never to write it down.
{rival} answers to someone, and is late with a report.
A reference number that you have met before: {thread}.
The name of {someone}, where it has no reason to be.
An unpaid invoice from {group}.
""",
)
_RUMOURS = Table(
    "rumours",
    """
Word is that {opposition} is hiring drivers for one night only.
Word is that {rival} goes to {spot} alone, once a week, and nobody knows why.
Word is that the guards have not been paid this month.
Word is that {contact} has been spending more than they earn.
Word is that there is an old way into {spot}, bricked up on one side only.
Word is that another foreigner is asking the same questions, and paying better.
Word is that {rival}'s deputy wants the top job, and is not fussy about how.
Word is that {someone} has been seen in {city}.
Word is that {group} and {opposition} have fallen out.
""",
)
_TELLS = Table(
    "tells",
    """
They are frightened, and not of you.
They want to be asked. Nobody ever has.
They are repeating a story that someone made them learn.
They need money, soon, and are ashamed of it.
They are protecting somebody else.
They despise {rival}, and think that they hide it.
They are playing for time.
They mean what they say, but have been lied to.
""",
)
_GLIMPSES = Table(
    "glimpses",
    """
One person here has not looked at you once, and that takes effort.
A side door has been wedged open with a folded card.
One camera is newer than the rest, and points the other way.
The same car has now passed three times.
Fresh scuffs show where something heavy was dragged.
Two strangers are wearing the same make of earpiece, and avoiding each other.
A chalk mark, low on a wall, in your own service's code.
Somebody has left in a hurry, without their keys.
""",
)
CLUES = {
    "Investigate": _FINDINGS,
    "Computers": _FINDINGS,
    "Contacts": _RUMOURS,
    "Streetwise": _RUMOURS,
    "Insight": _TELLS,
    "Notice": _GLIMPSES,
}
"""What a success turns up, for the skills that go looking."""
