"""A solo game, played in Chromium."""

from playwright.sync_api import expect

GAME = "deniable"
OPERATIVE = "Ines Calloway"
PYRAMID = {
    "at +4": ["Shoot"],
    "at +3": ["Drive", "Will"],
    "at +2": ["Fight", "Notice", "Tactics"],
    "at +1": ["Crafts", "Medicine", "Stealth", "Survival"],
}


def test_the_builder_offers_only_what_is_left(serve, visit):
    page = visit(serve(GAME, sample=False).gm)
    page.get_by_role("button", name="New character").click()
    page.get_by_label("Name", exact=True).fill("Mara Voss")
    page.get_by_role("button", name="Create character").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("at +4")
    for tier, skills in PYRAMID.items():
        for skill in skills:
            page.get_by_role("group", name=tier).get_by_label(skill).check()
            expect(page.get_by_role("checkbox", name=skill, exact=True)).to_have_count(1)
        expect(page.get_by_role("group", name=tier).get_by_role("checkbox")).to_have_count(len(skills))
    for kind, count in (("perks", 6), ("flaws", 2)):
        for index in range(count):
            page.get_by_role("group", name=kind).get_by_role("checkbox").nth(index).check()
    page.get_by_role("button", name="Create character").click()
    tiers = (
        page.get_by_role("article", name="Mara Voss").get_by_role("list", name="Skill pyramid").get_by_role("listitem")
    )
    expect(tiers).to_contain_text([skills[0] for skills in PYRAMID.values()])


def test_a_solo_scene(serve, visit):
    served = serve(GAME)
    page, players = visit(served.gm), visit(served.players)
    story, brief = page.get_by_role("log"), page.get_by_role("region", name="Brief")
    brief.get_by_role("button", name="New mission").click()
    twist = brief.get_by_role("group").get_by_role("paragraph", include_hidden=True)
    expect(twist).to_have_count(1)
    expect(twist).to_be_hidden()
    brief.get_by_text("Reveal the twist").click()
    secret = twist.inner_text()[1:]

    page.get_by_label("Chat message").fill("Roll Stealth, I got a 4, a 5 and a 2")
    page.keyboard.press("Enter")
    expect(story.get_by_role("img", name="Dice: 4, 5, 2")).to_be_visible()
    expect(story).to_contain_text("4+5+2, +3 Stealth, +1 Ghost = 15")
    expect(players.get_by_role("img", name="Dice: 4, 5, 2")).to_be_visible()

    page.get_by_role("button", name="Injury").click()
    page.get_by_label("Severity").select_option("minor")
    page.get_by_label("Name").fill("cut hand")
    page.get_by_role("button", name="Add injury").click()
    expect(players.get_by_role("img", name="Minor injuries: 1 of 3")).to_be_visible()

    page.get_by_role("button", name="Tick").click()
    expect(page.get_by_role("region", name="Clocks")).to_contain_text("1 of ")
    page.get_by_role("button", name="End scene").click()
    expect(page.get_by_role("article", name=OPERATIVE)).to_contain_text("1/10 XP")

    assert secret not in players.content()
    brief.get_by_role("button", name="Bring it into the story").click()
    expect(players.get_by_role("region", name="Brief")).to_contain_text(secret)


def test_a_question_is_answered_with_a_button(serve, visit):
    served = serve(GAME)
    page = visit(served.gm)
    served.call("roll_skill", character=OPERATIVE, skill="Drive", dice_total=15)
    page.get_by_role("group", name="sixes").get_by_role("button", name="yes").click()
    expect(page.get_by_role("log")).to_contain_text("Double sixes")
    expect(page.get_by_role("group", name="sixes")).to_have_count(0)


def test_the_sheet_rolls_and_its_odds_follow_the_table(serve, visit):
    served = serve(GAME)
    page = visit(served.gm)
    page.get_by_role("button", name=f"Sheet of {OPERATIVE}").click()
    row = page.get_by_role("row", name="Shoot")
    expect(row).to_contain_text("50%")
    served.call("set_value", character=OPERATIVE, field="Shoot", value=2)
    expect(row).to_contain_text("74%")
    row.get_by_role("button", name="Roll Shoot").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("log")).to_contain_text("+2 Shoot")


def test_a_level_is_taken_from_the_card(serve, visit):
    served = serve(GAME)
    served.call("set_value", character=OPERATIVE, field="xp", value=10)
    page = visit(served.gm)
    page.get_by_role("button", name="Level up").click()
    dialog = page.get_by_role("dialog")
    perk = dialog.locator("#names-perk option").last.get_attribute("value")
    dialog.get_by_label("Perk", exact=True).fill(perk)
    dialog.get_by_label("Skill").select_option("Shoot")
    dialog.get_by_role("button", name="Level up").click()
    expect(page.get_by_role("article", name=OPERATIVE)).to_contain_text("Level 2")
    expect(page.get_by_role("button", name="Roll Shoot")).to_be_visible()
