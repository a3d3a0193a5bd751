"""Our own tables of scenes, in the order that a mission meets them, and of what interrupts them."""

from tablehand.rules.deniable.tables import Table

OPENINGS = Table(
    "openings",
    """
You are to meet {contact} at {spot}. The all-clear signal is there, but upside down. What do you do?
At the border, an officer looks at your passport for too long and picks up a telephone. What is your story?
Your hotel room has been searched, neatly. On the pillow is a ticket for {spot}. Do you go?
{contact} is twenty minutes late at {spot}, and two people have stopped pretending to read. What do you do?
The dead drop at {spot} holds your instructions, and a second envelope that should not be there. Who is watching?
The driver who collects you gives the right password, then takes the wrong road. What do you do?
Your first sight of {rival} is at {spot}, ten steps away and coming closer. How do you play it?
The safe house is warm, the kettle has just boiled, and nobody is in. Where do you look first?
{contact} brushes past you at {spot} and whispers one word: run. Which way?
A grey car has been behind you since the station. You are due at {spot} in half an hour. How do you lose it?
You have one evening to study {spot} before the guard is doubled. How do you get close?
{contact} wants proof of who you are before saying a word, and the password has changed. How do you convince them?
You arrive by parachute, in evening dress, slightly off target, above {spot}. How do you explain it? #pulp #heights
The person sent to meet you is dead on a bench at {spot}, still holding the newspaper. What do you take? #grim #death
A stranger at {spot} greets you warmly by your real name. What do you say?
""",
)

LEGWORK = Table(
    "legwork",
    """
A clerk who works for {opposition} eats alone at {spot} every day. How do you make friends?
{rival} leaves the office for exactly one hour each evening. How do you get in?
{contact} knows a fixer at {spot} who sells floor plans, though not for money. What is the price?
A courier for {opposition} is crossing the city on foot. Can you follow without being seen?
There is a reception at {spot}, and everyone who matters is on the list. You are not. How do you get in?
The records that you need are on a machine that is never connected to anything. Who has the key?
Someone whom {rival} sacked last month is bitter, frightened and packing. What do you offer?
A van calls at {spot} every night and leaves heavier than it came. How do you see inside?
The officer who had this job before you hid their notes at {spot}. Where would you have put them?
You need a uniform, a pass and a reason to be there. Which do you go after first?
{someone} knows a way in to {opposition}, and will talk only face to face. What do they want?
A receipt ties {opposition} to an older matter: {thread}. Who can explain it?
{group} has had people watching {rival} for weeks, and might trade. What do you put on the table?
{rival} is playing for high stakes at {spot}, and a chair has come free. What do you bet? #pulp #gambling
An informer will talk, but it will ruin them, and they have not realised. Do you tell them? #grim
A room across from {spot} gives you a view, and a long night. Who turns up that should not?
""",
)

PRESSURE = Table(
    "pressure",
    """
{contact} calls from {spot}, uses the word that means trouble, and is cut off. What do you do?
{rival} invites you to lunch, by your cover name. A car is waiting. Do you get in?
Police are going from room to room in your hotel with a photograph. How do you leave? #police
Two of {rival}'s people step into the lift with you and press the stop button. Who moves first? #violence
Your handler orders you to drop everything and come home, and will not say why. What do you answer?
The one person who can get you inside has lost their nerve, and is heading for the station. How do you stop them?
The timetable has moved up. Your only chance to prepare is tonight, at {spot}. What do you risk?
Another spy has been shadowing you, and now proposes a partnership. What do you hold back?
You are deep inside {spot} when the lights come on and a meeting starts. Where do you hide?
A motorcycle pulls alongside, and the passenger snatches your bag. What was in it, and how do you get it back?
{someone} turns up at {spot}, in the company of {rival}. Have they seen you?
Old business catches up with you at the worst time: {thread}. What does it demand?
{group} offers to take {opposition} off your back, for a favour to be named later. Do you agree?
A bystander has been arrested for something that you did. What do you do about it? #police
You wake tied to a chair, while {rival} explains the plan on a scale model. How do you get loose? #pulp #captivity
The chase leaves the street and takes to the roofs above {spot}. Where does it end? #pulp #heights
You can protect {contact} or your cover, and you have a minute to choose. Which? #grim
Someone has left a recording of your last call on your doorstep, with a price. Who do you suspect? #blackmail
The safe house is on fire, and what you have gathered so far is inside. Do you go in? #fire
Checkpoints have gone up between you and {spot}, and you are carrying the wrong things. How do you cross?
""",
)

CLIMAXES = Table(
    "climaxes",
    """
Everything that you came for is at {spot}, for one hour, under guard. What is the plan?
{rival} proposes a trade at {spot}: come alone. What do you bring instead?
The convoy leaves at dawn, and slows just once, beside {spot}. How do you strike?
{contact} can cut the power at {spot} for ninety seconds. What do you do in the dark?
{opposition} is celebrating at {spot}, sure of having won. How do you walk in?
You reach the last door, and {rival} is sitting behind it, expecting you. What do you say?
A second team hits {spot} just as you do. How do you use the confusion?
The only way in is as a prisoner. Who hands you over, and what have you hidden? #captivity
It is all being moved onto the night train, and the doors are closing. How do you get aboard?
A helicopter is lifting off from {spot} with the prize aboard and a ladder dangling. Do you jump? #pulp #flying
You can finish the job now, at {spot}, but someone who trusted you will pay for it. Do you? #grim
An evacuation alarm empties {spot}. You have until the all-clear. Where do you go first?
""",
)

EXITS = Table(
    "exits",
    """
The airport is watched, and so is the station. How do you get out of {city}?
{contact} has a van, one spare set of papers, and a reason to leave too. Who goes?
One barrier stands between you and the border, and the guard is new and thorough. What do you declare?
{rival} is on the same platform, alone, with ten minutes to wait. What is left to say?
Your pickup at {spot} has not come, and engines are approaching. What was the fallback?
A fishing boat will wait until the tide turns, and the harbour is across town. How do you get there? #water
The embassy will shelter you, if you can cross the square in front of it. Who is waiting there?
There is still one thing in your hotel room that leads back to you. Do you go back for it?
The only vehicle left is a parade float, and it is facing the right way. How fast does it go? #pulp
You are clear, until you learn who was picked up in your place. Do you turn round? #grim
""",
)

DOWNTIME = Table(
    "downtime",
    """
A neighbour has begun to wonder what you do for a living. What do you tell them?
The service's assessor has some routine questions, and one that is not. Which?
You have a free week and a false passport. Where do you go?
Your old instructor asks for a small, unofficial favour. What is it?
The same stranger has been on your train three days running. What do you do?
It is time to move the cache that the service does not know about. What is in it?
The quartermaster wants your equipment back, or a very good story. Which do you bring?
{someone} is in town for one night, and asks to see you. What about?
You finally have time to look into it: {thread}. Where do you start?
A clipping arrives with no note: {group} is in the news. What do you read between the lines?
A new lead has come in on an open matter: {thread}. Who brings it?
Your debriefer has a version of events ready for you to sign. What does it leave out?
A family dinner, and you are three lies behind. Who notices? #family
""",
)

SURPRISES = Table(
    "surprises",
    """
The lights go out.
A telephone rings, and it is for you.
Someone here is not who they said they were.
The weather turns, hard and fast.
An official arrives to inspect something quite unrelated.
Something that you were counting on has been moved.
A stranger helps you, and leaves before you can ask why.
A crowd pours into the street.
You find something that was meant for another spy.
Whatever was going to happen later is happening now.
An argument breaks out among the people in your way.
A door that should be locked is standing open.
{rival} arrives, unannounced.
{contact} sends a message that makes no sense yet.
{opposition} abruptly pulls its people back.
{someone} is mixed up in this.
This touches on an open matter: {thread}.
There are signs that {group} was here first.
A shot is fired, and not at you. #guns
Something explodes, a few streets away. #bombs #pulp
""",
)

RECKONINGS = Table(
    "reckonings",
    """
{opposition} has your name, your face and your room number. They are on the stairs now.
{rival} has {contact}, and sends you a time and a place. #captivity
Your photograph is on the evening news. From here on, every stranger is a risk.
The doors lock, and {rival} comes on the loudspeaker to address you by name.
Your service cuts you loose: the accounts are closed and the number rings out.
{rival} stops waiting and moves everything tonight. It is now or never.
Cars block both ends of the street. {rival} gets out of one, in no hurry.
Every way out of {city} is closed, and there is a price on you that even friends will think about.
""",
)
