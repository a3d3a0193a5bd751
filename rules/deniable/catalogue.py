"""Perks, flaws and equipment. The book's pages for these are missing, so every entry here is our own."""

from dataclasses import dataclass
from typing import Literal

from tablehand.rules.deniable.operative import Trait

Kind = Literal["perk", "flaw", "item"]


@dataclass(frozen=True)
class Listing:
    name: str
    bonus: int
    skills: tuple[str, ...]  # none: any skill
    about: str  # for an invoked one, when it applies
    invoked: bool

    @property
    def trait(self) -> Trait:
        return Trait(name=self.name, bonus=self.bonus, skills=list(self.skills), invoked=self.invoked)


def _always(name: str, bonus: int, skills: str, about: str) -> Listing:
    return Listing(name, bonus, tuple(skills.split()), about, invoked=False)


def _invoked(name: str, bonus: int, skills: str, when: str) -> Listing:
    return Listing(name, bonus, tuple(skills.split()), when, invoked=True)


def _by_name(*listings: Listing) -> dict[str, Listing]:
    return {listing.name: listing for listing in listings}


PERKS = _by_name(
    _always("Roof Runner", 1, "Athletics", "a city is a set of handholds"),
    _always("Light Fingers", 1, "Burglary", "locks and pockets open for you"),
    _always("Back Door", 1, "Computers", "you know how systems really get built"),
    _always("Little Black Book", 1, "Contacts", "a number for every city"),
    _always("Tinkerer", 1, "Crafts", "wire, tape and five minutes"),
    _always("Silver Tongue", 1, "Deceive", "lies come out sounding like admissions"),
    _always("Getaway Driver", 1, "Drive", "calm at any speed"),
    _always("Close Quarters", 1, "Fight", "at your best in a stairwell"),
    _always("Bloodhound", 1, "Investigate", "you cannot leave a loose end alone"),
    _always("Cold Reader", 1, "Insight", "faces tell you more than words"),
    _always("Well Read", 1, "Knowledge", "a little of everything, remembered"),
    _always("Combat Medic", 1, "Medicine", "steady hands in bad light"),
    _always("Sharp Eyes", 1, "Notice", "you count the exits without trying"),
    _always("Hard as Nails", 1, "Physique", "you outlast people"),
    _always("Quiet Menace", 1, "Provoke", "you never need to raise your voice"),
    _always("Easy Charm", 1, "Rapport", "strangers tell you things"),
    _always("Slush Fund", 1, "Resources", "an account that no auditor has found"),
    _always("Dead Eye", 1, "Shoot", "one round is usually enough"),
    _always("Ghost", 1, "Stealth", "floorboards keep your secrets"),
    _always("Born in the Gutter", 1, "Streetwise", "every underworld feels like home"),
    _always("Fieldcraft", 1, "Survival", "you can sleep anywhere and find north"),
    _always("Chess Player", 1, "Tactics", "three moves ahead"),
    _always("Ice Water", 1, "Will", "your pulse stays where you put it"),
    _invoked("Safecracker", 2, "Burglary Crafts", "against a safe or a vault"),
    _invoked("Master of Disguise", 2, "Deceive Stealth", "when you have had time to become someone else"),
    _invoked("Polyglot", 2, "Rapport Knowledge Streetwise", "when speaking the language matters"),
    _invoked("Patient Sniper", 2, "Shoot Notice", "from a position that you prepared"),
    _invoked("Face in the Crowd", 2, "Stealth Streetwise", "among many people"),
    _invoked("Codebreaker", 2, "Computers Investigate Knowledge", "against a cipher"),
    _invoked("Escape Artist", 2, "Athletics Burglary", "when you are tied, cuffed or locked in"),
    _invoked("High Society", 2, "Rapport Deceive Resources", "among the rich"),
    _invoked("Sucker Punch", 2, "Fight Tactics", "against someone who does not expect it"),
)

FLAWS = _by_name(
    _always("Old Wound", -1, "Athletics Physique", "it aches before rain and after stairs"),
    _always("Hot Temper", -1, "Rapport Will", "it gets out before you do"),
    _always("Honest Face", -1, "Deceive Provoke", "everything shows on it"),
    _always("Technophobe", -1, "Computers Crafts", "machines sense your dislike"),
    _always("Burned", -1, "Contacts Resources", "your old service has disowned you"),
    _always("Shaky Hands", -1, "Shoot Medicine", "ever since that one job"),
    _always("Heavy Footed", -1, "Stealth Burglary", "you were built for other work"),
    _always("Too Trusting", -1, "Insight Streetwise", "you want people to be telling the truth"),
    _always("Reckless", -1, "Tactics Drive", "plans are for people with time"),
    _always("Insomniac", -1, "Notice Investigate", "the details swim by afternoon"),
    _invoked("Fear of Heights", -2, "Athletics Will", "when there is a long way to fall"),
    _invoked("Known Face", -2, "Deceive Stealth", "around other professionals"),
    _invoked("Soft Heart", -2, "Fight Shoot Provoke", "when a bystander could suffer for it"),
    _invoked("Claustrophobic", -2, "", "in a tight, closed space"),
    _invoked("Haunted", -2, "", "when something recalls the job that went wrong"),
)

ITEMS = _by_name(
    _always("Lockpicks", 1, "Burglary", "a roll of picks and tension bars"),
    _always("Suppressed Pistol", 1, "Shoot", "accurate, and no louder than a slammed door"),
    _always("Field Laptop", 1, "Computers", "loaded with other people's exploits"),
    _always("Trauma Kit", 1, "Medicine", "enough to keep someone going"),
    _always("Multitool", 1, "Crafts", "never the right tool, always near enough"),
    _always("Weighted Gloves", 1, "Fight", "they pass for ordinary leather"),
    _always("Crepe-Soled Shoes", 1, "Stealth", "silent on marble"),
    _always("Forensic Kit", 1, "Investigate", "powder, swabs and a violet lamp"),
    _always("Black Card", 1, "Resources", "in the name of a company that makes nothing"),
    _always("Burner Phones", 1, "Contacts", "one call each"),
    _always("Go Bag", 1, "Survival", "three days of everything"),
    _invoked("Forged Papers", 2, "Deceive", "when someone checks who you are"),
    _invoked("Disguise Kit", 2, "Deceive Stealth", "when your own face would give you away"),
    _invoked("Night-Vision Goggles", 2, "Notice Stealth", "in the dark"),
    _invoked("Binoculars", 2, "Notice Tactics", "from a distance"),
    _invoked("Climbing Rig", 2, "Athletics", "up or down a sheer face"),
    _invoked("Listening Bug", 2, "Investigate Insight", "once it has been planted"),
    _invoked("Tracking Beacon", 2, "Drive Investigate", "when following what you tagged"),
    _invoked("Keycard Cloner", 2, "Burglary Computers", "against an electronic lock"),
    _invoked("Marksman's Rifle", 2, "Shoot", "at long range"),
    _invoked("Smoke Grenades", 2, "Stealth Tactics", "when breaking contact"),
    _invoked("Evening Wear", 2, "Rapport Deceive", "where there is a dress code"),
    _invoked("Roll of Cash", 2, "Streetwise Rapport", "with someone who can be bought"),
    _invoked("Armoured Vest", 2, "Physique", "when taking a hit"),
    _invoked("Tuned Saloon", 2, "Drive", "in a chase by road"),
)

CATALOGUE: dict[Kind, dict[str, Listing]] = {"perk": PERKS, "flaw": FLAWS, "item": ITEMS}
