def trait(name, bonus, *skills, **more):
    return {"name": name, "bonus": bonus, "skills": list(skills), **more}


SKILLS = {"Burglary": 4, "Drive": 3, "Insight": 3, "Fight": 2, "Rapport": 2, "Will": 2}
SKILLS |= {"Athletics": 1, "Crafts": 1, "Shoot": 1, "Stealth": 1}
IDA = {
    "name": "Ida",
    "skills": SKILLS,
    "perks": [
        trait("Nimble", 1, "Burglary"),
        trait("Rally Days", 2, "Drive", invoked=True),
        *(trait(f"Keepsake {number}", 0) for number in range(4)),
    ],
    "flaws": [trait("Tremor", -2, "Burglary", "Shoot"), trait("Vertigo", -1, "Athletics", invoked=True)],
    "equipment": [trait("Skeleton Key", 3, "Burglary")],
}


def roll(play, skill="Tactics", **args):
    """Tactics is untrained and untouched by any trait."""
    return play.do("roll_skill", character="Ida", skill=skill, **args)


def finish_scenes(play, count):
    for _ in range(count):
        play.do("add_note", text="Something happened")
        ended = play.do("end_scene")
    return ended
