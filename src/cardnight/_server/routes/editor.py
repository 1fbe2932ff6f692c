"""The editor's page, and what it asks for as someone types."""

import asyncio
import re
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs
from starlette.requests import Request
from starlette.responses import Response

from cardnight._bots.levels import USUAL_LEVEL
from cardnight._core.limits import LONGEST_VARIANT_NAME
from cardnight._core.rules import Listing, slug
from cardnight._library.catalogue import Entry
from cardnight._poker.english.hints import completions, reference
from cardnight._poker.english.reader import Report
from cardnight._poker.problems import Problem

from .. import limits
from ..evening import dealing, members, proposals
from ..evening.state import RoomState
from ..live import library, visits
from ..live.rooms import bots_for
from ..refusals import Refused
from .desk import playable, report_on
from .guard import caller_of
from .sample import sample_deal
from .web import as_json, desk_of, json_of, page, rooms_of, state_of

_RULE = re.compile(r"(?<=\n)\d+\. (.*)")
_CITED_NUMBER = re.compile(
    r"\b(step|rule)s? (\d|one|two|three|four|five|six|seven|eight|nine)", re.I
)
_NOT_INHERITED = re.compile(r"(also known as|source|parent|children):", re.IGNORECASE)


class _Start(Struct):
    start: Annotated[str, Meta(max_length=500)]


class _Text(Struct):
    text: str


class _Sample(_Text):
    seed: Annotated[int, Meta(ge=0, le=2**32)] = 0


class _Play(_Text):
    company: Literal["bots", "friends"] = "bots"
    players: int | None = None


class _Save(_Text):
    replace: bool = False


async def editor(request: Request) -> Response:
    caller, query = caller_of(request), request.query_params
    room = await state_of(request, query["room"][:40]) if query.get("room") else None
    source = query.get("from", "")[:200]
    if room and source.startswith(proposals.PREFIX):
        # It may have been withdrawn since, and a draft made from it must still open.
        typed = proposals.find(room, source)
        text, draft = typed.text if typed else "", f"{room.code} {source}"
    else:
        text, draft = await _starting_text(request, source) if source else "", source
    lately = [] if room else await rooms_of(request).house.store.rooms_of(caller.device or "", 1)
    return page(
        "editor.html",
        text=_unnumbered(text),
        draft=draft,
        room=room and room.code,
        may_deal=room and dealing.may_deal(room, caller.device),
        last_room=next((state.code for state in lately if _has_company(state, caller.device)), ""),
        may_save=caller.local and (room is None or members.is_host(room, caller.device)),
        topics=await asyncio.to_thread(reference),
    )


def _has_company(state: RoomState, device: str | None) -> bool:
    return bool(state.on_device(device)) and sum(not member.bot for member in state.present) > 1


async def _starting_text(request: Request, game: str) -> str:
    entry = (await rooms_of(request).house.library.catalogue()).find(game)
    if entry.listing.source is None:
        raise Refused(f"{entry.listing.name} is not a poker variant, so it has no text to edit.")
    in_place = entry.origin == "own" and caller_of(request).local
    return entry.listing.source if in_place else _child_of(entry.listing, entry.listing.source)


def _child_of(parent: Listing, text: str) -> str:
    """The same rules under a name of their own, so that saving them overwrites nothing."""
    title, *lines = text.splitlines()
    kept = [line for line in lines if not _NOT_INHERITED.match(line)]
    return "\n".join([f"My {parent.name}"[:LONGEST_VARIANT_NAME], f"Parent: {title}", *kept, ""])


def _unnumbered(text: str) -> str:
    """So that a rule can be put in anywhere, unless numbers are cited or show where rules end."""
    ended = all(rule.endswith(".") for rule in _RULE.findall(text))
    return _RULE.sub(r"\1", text) if ended and not _CITED_NUMBER.search(text) else text


async def read(request: Request) -> Response:
    text = (await json_of(request, _Text)).text
    return as_json(_told(await desk_of(request).run(caller_of(request), lambda: report_on(text))))


def _told(report: Report) -> dict[str, Any]:
    sheet = report.variant._sheet if report.variant else None
    return {
        "name": report.name,
        "id": slug(report.name),
        "rules": report.rules,
        "problems": [_in_brief(problem) for problem in report.problems],
        "game": sheet
        and {
            "least": sheet.players[0],
            "most": limits.most_seats(sheet),
            "usual": sheet.usual_players,
            "rulings": sheet.rulings,
        },
    }


def _in_brief(problem: Problem) -> Problem:
    """The page shows the rule and the suggestion by themselves, so the reason need not."""
    return structs.replace(problem, reason=problem.fault or problem.reason)


async def complete(request: Request) -> Response:
    start = (await json_of(request, _Start)).start
    return as_json(await desk_of(request).run(caller_of(request), lambda: completions(start)))


async def sample(request: Request) -> Response:
    asked = await json_of(request, _Sample)
    return as_json(
        await desk_of(request).run(
            caller_of(request), lambda: sample_deal(playable(asked.text), asked.seed)
        )
    )


async def play(request: Request) -> Response:
    asked, caller = await json_of(request, _Play), caller_of(request)
    variant = await desk_of(request).variant(caller, asked.text)
    with_bots = asked.company == "bots"
    bots = bots_for(Entry.of(variant), asked.players, USUAL_LEVEL) if with_bots else None
    code = await rooms_of(request).create(caller, variant, {}, bots)
    return as_json({"address": f"/t/{code}"})


async def propose(request: Request) -> Response:
    asked, caller = await json_of(request, _Text), caller_of(request)
    code = (await state_of(request)).code
    variant = await desk_of(request).variant(caller, asked.text)
    room = await rooms_of(request).room(code)
    await visits.propose(room, caller.device, variant)
    return as_json({"address": f"/t/{code}#game"})


async def save(request: Request) -> Response:
    caller = caller_of(request)
    library.need_keeper(caller)
    asked = await json_of(request, _Save)
    variant = await desk_of(request).variant(caller, asked.text)
    game = await rooms_of(request).house.library.save(caller, variant, replace=asked.replace)
    return as_json({"id": game})
