"""The verdict on each of a model's calls: run it, put it to a person, or refuse it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from rapidfuzz import fuzz

from tablehand.assistant.agent.claims import find_claims, outcome_text
from tablehand.assistant.agent.evidence import Evidence
from tablehand.assistant.agent.figures import left_out, unsaid_numbers
from tablehand.assistant.agent.mentions import NUMBER, WORD, Mention, stems
from tablehand.assistant.agent.policy import Policy
from tablehand.assistant.agent.stated import PEOPLE, Statement, deed, same_deed
from tablehand.assistant.agent.words import words
from tablehand.assistant.table import Table
from tablehand.rules.errors import Refusal
from tablehand.rules.names import listed
from tablehand.tools.calls import Call, Json, Record, Result
from tablehand.tools.campaign import Mode
from tablehand.tools.registry import Effect, Tool
from tablehand.tools.wording import in_words

STEPS_REMEMBERED = 12
SAME_QUESTION_SCORE = 75
RESULTS = {"dice", "total", "harm", "health"}


class Verdict(Enum):
    RUN = auto()
    PROPOSE = auto()
    REPEAT = auto()  # already done in this turn


@dataclass
class Guard:
    table: Table
    policy: Policy
    evidence: Evidence

    def __post_init__(self) -> None:
        self._spent: list[Mention] = []
        campaign = self.table.campaign
        with campaign.reading():
            steps = campaign.log.standing(STEPS_REMEMBERED)
        self._earlier = [step.calls for step in steps if step.scene == campaign.state.scene.number]  # newest first

    def prepared(self, tool: Tool, call: Call) -> Call:
        return call if tool.effect is Effect.READS else self._completed(tool, self._well_worded(tool, call))

    def _well_worded(self, tool: Tool, call: Call) -> Call:
        """Stakes, notes and titles are shown too, so they are no way round the checks on narration."""
        texts = [a for a in tool.arguments.values() if a.item.get("type") == "string" and not a.slot]
        unfit = [a for a in texts if a.name in call.args and not self._is_fit(str(call.args[a.name]))]
        if any(argument.required for argument in unfit):
            problem = "its text states a result or an avoided subject"
            raise Refusal("bad_wording", f"The model's call was refused, as {problem}: say it in your own words.")
        return Call(call.tool, {name: held for name, held in call.args.items() if tool.arguments[name] not in unfit})

    def _is_fit(self, text: str) -> bool:
        state, evidence = self.table.campaign.state, self.evidence
        if stems(text) <= evidence.stems:
            return True
        said = {float(number) for number in NUMBER.findall(evidence.whole)}
        stated = [mention.value for mention in find_claims(text, self.policy, state).numbers if mention.roles & RESULTS]
        return self.table.game.suits(state, text) and said.issuperset(stated)

    def _completed(self, tool: Tool, call: Call) -> Call:
        """With what the listener is sure was said, since leaving out a bad roll or a penalty is a way to cheat too."""
        understood = [other for other in self.evidence.reading.calls if same_deed(tool, call, other)]
        if len(understood) != 1:
            return call
        thrown = set(words().roles["dice"].arguments)
        settled = set(call.args) | (thrown if thrown & set(call.args) else set())
        known = {name for name, argument in tool.arguments.items() if not argument.marked("person_only")}
        return call.with_args(**{name: held for name, held in understood[0].args.items() if name in known - settled})

    def judge(self, tool: Tool, call: Call, done: Sequence[Record], *, alone: bool) -> Verdict:
        """`done` is what this turn has run so far, and `alone` says that the reply held no other change."""
        if tool.effect is Effect.READS:
            return Verdict.REPEAT if any(record.call.to_json() == call.to_json() for record in done) else Verdict.RUN
        rules = self.policy.of(tool.name)
        statement = Statement(call, tool, rules, self.evidence, self.table.campaign.state)
        if self._is_repeat(tool, statement, done):
            return Verdict.REPEAT
        spent = list(self._spent)
        unsaid = unsaid_numbers(statement, spent)
        self._refuse_inventions(statement, unsaid, alone=alone and not done)
        self._spent = spent
        if statement.claims_unsaid() or statement.hides_a_bonus():
            return Verdict.PROPOSE
        if statement.overrules_a_pick() or statement.adds_a_target():
            return Verdict.PROPOSE
        if self._is_second_chance(tool, statement) or self._is_restatement(tool, call):
            return Verdict.PROPOSE
        if self._is_another_roll(statement, self.evidence.reading.calls):  # a better skill than the one asked for
            return Verdict.PROPOSE
        unsaid += statement.own_picks()
        if not unsaid and statement.is_stated():
            return Verdict.RUN
        return Verdict.RUN if set(unsaid) <= set(rules.gm_picks) and self._gm_may(tool, call, done) else Verdict.PROPOSE

    def _refuse_inventions(self, statement: Statement, unsaid: list[str], *, alone: bool) -> None:
        """These are not worth a proposal: a yes would make the model's pick a person's."""
        args = statement.call.args
        decisive = [name for name in unsaid if any(role.decisive for role in words().roles_of(name).values())]
        optional = [name for name in decisive if not statement.tool.arguments[name].required]
        if optional:
            what = listed(f"{name.replace('_', ' ')} {in_words(args[name])}" for name in optional)
            raise Refusal("not_stated", f"The model's call was refused, as nobody said {what}: say so if you mean it.")
        if alone and not statement.understood and (missing := left_out(statement)):
            what = listed(name.replace("_", " ") for name in missing)
            raise Refusal("left_out", f"The model's call was refused, as it left out the {what}: say it again.")

    def _is_repeat(self, tool: Tool, statement: Statement, done: Sequence[Record]) -> bool:
        this = deed(tool, statement.call, numbers=True)
        if alike := sum(deed(tool, record.call, numbers=True) == this for record in done):
            return alike >= self._times_asked(tool, statement)
        # Trying one move, stat or skill after another is the same cheat as trying one twice.
        return self._is_another_roll(statement, [record.call for record in done])

    def _is_another_roll(self, statement: Statement, others: Sequence[Call]) -> bool:
        """Whether one of the others is this character's roll already, and nobody asked for this one as well."""
        call, tools = statement.call, self.table.game.tools
        return (
            "character" in call.args
            and not statement.names_the_deed()
            and any(
                all("dice" in tools[each.tool].arguments for each in (call, other))
                or (other.tool == call.tool and other.draws)
                for other in others
                if other.args.get("character") == call.args["character"]
            )
        )

    def _times_asked(self, tool: Tool, statement: Statement) -> int:
        text = self.evidence.text
        counts = [int(found[1] or 2) for found in words().twice.finditer(text)]
        details = deed(tool, statement.call, numbers=True)[1:]
        mentions = [WORD.findall(text).count(detail) for detail in details if "dice" not in tool.arguments]
        questions = self.evidence.whole.count("?") if "question" in tool.arguments else 0
        return max(1, len(statement.understood), questions, *counts, *mentions)

    def _is_second_chance(self, tool: Tool, statement: Statement) -> bool:
        """The roll just made, or a question that the oracle has answered in this scene, unless a person wants it."""
        if "dice" not in tool.arguments or words().roles["dice"].arguments & statement.call.args.keys():
            return False
        call = statement.call
        if question := call.args.get("question"):
            asked = [c.call.args["question"] for step in self._earlier for c in step if c.call.tool == call.tool]
            again = any(fuzz.token_set_ratio(str(question).lower(), q.lower()) >= SAME_QUESTION_SCORE for q in asked)
            wanted = bool(statement.understood)
        else:
            last = next((rolls for step in self._earlier if (rolls := [c for c in step if "dice" in c.data])), [])
            again = any(same_deed(tool, call, logged.call) for logged in last)
            hinted = any(same_deed(tool, call, other) for other in self.evidence.reading.proposed)
            has_a_name = any(a.required and a.slot not in (None, *PEOPLE) for a in tool.arguments.values())
            wanted = hinted or statement.names_the_deed() or not has_a_name
        return again and (not wanted or bool(words().second_chance.search(self.evidence.text)))

    def _is_restatement(self, tool: Tool, call: Call) -> bool:
        just_done = self._earlier[0] if self._earlier else ()
        return self.evidence.reading.chatter and any(same_deed(tool, call, logged.call) for logged in just_done)

    def _gm_may(self, tool: Tool, call: Call, done: Sequence[Record]) -> bool:
        rules = self.policy.of(tool.name)
        if not self.table.game.solo or self.evidence.utterance.overheard or rules.solo_gm == "proposes":
            return False
        if rules.too_far:
            tried = self.table.campaign.play([*(record.call for record in done), call], mode=Mode.DRY_RUN)[-1]
            if rules.too_far.search(outcome_text(tried.text, {**call.args, **_own_values(tried)})):
                return False
        return rules.solo_gm == "may" or self._follows_a_setback(tool, done)

    def _follows_a_setback(self, tool: Tool, done: Sequence[Record]) -> bool:
        """Each bad result allows each kind of consequence once, in its own turn or the next."""
        results: list[tuple[str, Any]] = [(c.call.tool, c) for step in self._earlier[:1] for c in step]
        results += [(record.call.tool, record.outcome) for record in done if isinstance(record.outcome, Result)]
        for name, result in reversed(results):
            if name == tool.name:
                return False
            if "dice" in result.data:
                return bool(self.policy.setback and self.policy.setback.search(outcome_text("", result.data)))
        return False


def _own_values(record: Record) -> Json:
    data = record.outcome.data if isinstance(record.outcome, Result) else {}
    return {key: value for key, value in data.items() if isinstance(value, str | int)}
