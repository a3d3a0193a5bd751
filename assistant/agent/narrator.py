"""The part of a turn that is shown as it comes: checked sentences, and the dice between them."""

from collections.abc import Iterable

from tablehand.assistant.agent.claims import Support, find_claims
from tablehand.assistant.agent.draft import Draft
from tablehand.assistant.agent.policy import Policy
from tablehand.assistant.messages import Narration, Utterance
from tablehand.assistant.table import Table
from tablehand.tools.calls import Record, Result
from tablehand.tools.wording import full_stop


class Narrator:
    def __init__(self, table: Table, policy: Policy, draft: Draft, utterance: Utterance) -> None:
        self._table = table
        self._policy = policy
        self._draft = draft
        self._utterance = utterance
        self._held: list[str] = []
        self.results_due: list[Record] = []  # to show ahead of the next sentence, which is about them
        self.results_shown: list[Record] = []
        self.shown: list[str] = []
        self.story: list[tuple[bool, str]] = []  # the model's own sentences, each with whether results came first
        self.dropped = 0

    def hear(self, sentences: Iterable[str]) -> None:
        """A claim waits for this reply's calls, which may bear it out, and what follows it waits its turn."""
        for sentence in sentences:
            if self._held or (
                not self._draft.records and find_claims(sentence, self._policy, self._table.campaign.state)
            ):
                self._held.append(sentence)
            else:
                self._pass_on(sentence, self._draft.records)

    def release(self, results: list[Record]) -> None:
        held, self._held = self._held, []
        for sentence in held:
            self._pass_on(sentence, results)

    def discard(self) -> None:
        self._held = []

    def show_results(self) -> None:
        for record in self.results_due:
            self._show(record.text)
        self.results_shown += self.results_due
        self.results_due = []

    def _pass_on(self, sentence: str, results: list[Record]) -> None:
        if not (self._table.game.suits(self._table.campaign.state, sentence) and self._is_supported(sentence, results)):
            self.dropped += 1
            return
        self.show_results()
        self.story.append((bool(self.results_shown), sentence))
        self._show(sentence if sentence[-1] in "\"”’')*_" else full_stop(sentence))

    def _show(self, text: str) -> None:
        self.shown.append(text)
        if not self._utterance.dry_run:
            self._table.publish(Narration(text))

    def _is_supported(self, sentence: str, records: list[Record]) -> bool:
        campaign = self._table.campaign
        claims = find_claims(sentence, self._policy, campaign.state)
        if not claims:
            return True
        results = [(dict(r.call.args), r.outcome) for r in records if isinstance(r.outcome, Result)]
        party = [character.name for character in campaign.state.characters]
        usual = frozenset(party if len(party) == 1 else filter(None, [self._utterance.speaker or campaign.spotlight]))
        return Support(self._policy, campaign.state, results, self._draft.sheet, usual).holds(claims)
