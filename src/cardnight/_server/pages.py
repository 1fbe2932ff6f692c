"""The pages, forms and downloads."""

import asyncio
import io
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import msgspec
import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from cardnight._bots.player import LEVELS, USUAL_LEVEL
from cardnight._library.catalogue import Entry, shipped

from . import film, ledger, limits, members
from .guard import caller_of
from .messages import option_field
from .rooms import NoSuchRoom, Rooms, TooOften
from .state import Played, Refused, RoomState
from .store import StorageError

WEB = Path(__file__).parent.parent / "_web"

_templates = Environment(
    loader=FileSystemLoader(WEB / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals["most_seats"] = limits.SEATS
_STATUSES = {NoSuchRoom: 404, TooOften: 429, StorageError: 507}


def page(template: str, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(values), status)


async def trouble(request: Request, error: Exception) -> Response:
    """Any refusal, as a page."""
    if isinstance(error, HTTPException):
        reason = "There is no such page." if error.detail == "Not Found" else error.detail
        return page("trouble.html", error.status_code, reason=reason, near=[])
    status = _STATUSES.get(type(error), 400)  # type: ignore[arg-type]
    return page("trouble.html", status, reason=str(error), near=[])


def _rooms(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


async def _state(request: Request, code: str | None = None) -> RoomState:
    caller = caller_of(request)
    code = request.path_params["code"] if code is None else code
    return await _rooms(request).state_of(code, caller.device, caller.address)


async def _form(request: Request) -> dict[str, str]:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.FORM_BYTES:
            raise HTTPException(413, f"A form may have {limits.FORM_BYTES:,} bytes.")
    return dict(parse_qsl(body.decode(errors="replace")))


# The catalogue


async def catalogue(request: Request) -> Response:
    query, games = request.query_params, shipped()
    text, tag, players = query.get("q", "")[:100], query.get("tag", ""), query.get("players", "")
    count = int(players) if players.isdecimal() and len(players) < 4 else None
    found = games.search(text, [tag] if tag else [], count)
    near = games.near(text) if text and not found else []
    return page(
        "catalogue.html", found=found, near=near, tags=games.tags(), q=text, tag=tag, players=count
    )


async def game_list(request: Request) -> Response:
    def listed(entry: Entry) -> dict[str, Any]:
        sheet = entry.sheet
        return {
            "id": sheet.id,
            "name": sheet.name,
            "summary": sheet.summary,
            "words": " ".join([sheet.name, *sheet.aliases, *entry.tags]).lower(),
            "most": limits.most_seats(sheet),
        }

    return JSONResponse([listed(entry) for entry in shipped().entries])


async def game(request: Request) -> Response:
    name = request.path_params["id"]
    entry = shipped().get(name)
    if entry is None:
        return page(
            "trouble.html", 404, reason="There is no game by that name.", near=shipped().near(name)
        )
    if entry.sheet.id != name:
        return RedirectResponse(f"/games/{entry.sheet.id}")
    return _game_page(entry, {})


def _game_page(entry: Entry, form: dict[str, str], mistake: str = "") -> Response:
    sheet = entry.sheet
    most = limits.most_seats(sheet)
    return page(
        "game.html",
        400 if mistake else 200,
        entry=entry,
        parent=shipped().parent(sheet),
        children=shipped().children(sheet),
        counts=[str(count) for count in range(sheet.players[0], most + 1)],
        levels=LEVELS,
        fields=[option_field(option, most, form.get(option.name)) for option in sheet.options],
        players=form.get("players", str(sheet.usual_players)),
        level=form.get("level", USUAL_LEVEL),
        mistake=mistake,
    )


async def new_room(request: Request) -> Response:
    caller, entry, form = (
        caller_of(request),
        shipped().find(request.path_params["id"]),
        await _form(request),
    )
    assert caller.device
    options = {
        name: value for name, value in form.items() if name not in ("players", "level", "with")
    }
    try:
        bots = None
        if form.get("with") != "friends":
            players = entry.rules(form.get("players"), {}).players
            if players > limits.SEATS:
                raise ValueError(f"A table in the browser seats {limits.SEATS}.")
            bots = [form.get("level", USUAL_LEVEL)] * (players - 1)
        address = None if caller.local else caller.address
        code = await _rooms(request).create(caller.device, address, entry.sheet.id, options, bots)
    except Refused:
        raise
    except ValueError as mistake:
        return _game_page(entry, form, str(mistake))
    return RedirectResponse(f"/t/{code}", 303)


# Rooms


async def join(request: Request) -> Response:
    state = await _state(request, request.query_params.get("code", "")[:40])
    return RedirectResponse(f"/t/{state.code}", 303)


async def room(request: Request) -> Response:
    state, television = await _state(request), request.url.path.endswith("/tv")
    if state.code != request.path_params["code"]:
        return RedirectResponse(f"/t/{state.code}" + "/tv" * television)
    return page("room.html", code=state.code, television=television)


async def past_rooms(request: Request) -> Response:
    device = caller_of(request).device or ""
    rooms = [
        {
            "code": state.code,
            "when": f"{datetime.fromtimestamp(state.created):%d %b %Y, %H:%M}",
            "names": [member.name for member in state.present],
            "games": list(dict.fromkeys(played.name for played in state.games)),
            "playing": state.playing is not None,
            "hosting": members.is_host(state, device),
        }
        for state in await _rooms(request).house.store.rooms_of(device)
    ]
    return page("rooms.html", rooms=rooms)


async def delete_room(request: Request) -> Response:
    await _rooms(request).delete((await _state(request)).code, caller_of(request).device)
    return RedirectResponse("/rooms", 303)


async def qr_code(request: Request) -> Response:
    link = _rooms(request).house.network.link(
        (await _state(request)).code, caller_of(request).base_url
    )
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", scale=8, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def ledger_csv(request: Request) -> Response:
    state = await _state(request)
    headers = {"Content-Disposition": f'attachment; filename="cardnight-{state.code}.csv"'}
    return Response(ledger.as_csv(state), media_type="text/csv", headers=headers)


# Replays


async def _replayed(request: Request) -> tuple[RoomState, Played, list[int]]:
    """The room, the game, and the seats in it that belong to the caller."""
    state, device = await _state(request), caller_of(request).device
    played = state.played(request.path_params["number"])
    if not played.reason:
        raise Refused("Only a game that was played to its end can be replayed.")
    return (
        state,
        played,
        [seat for seat, m in enumerate(played.seats) if state.member(m).device == device],
    )


async def replay(request: Request) -> Response:
    state, played, mine = await _replayed(request)
    return page("replay.html", code=state.code, played=played, mine=mine, names=state.names(played))


async def replay_frames(request: Request) -> Response:
    state, played, mine = await _replayed(request)
    seat = next((seat for seat in mine if str(seat) == request.query_params.get("seat")), None)
    store = _rooms(request).house.store
    shot, stored = (
        await store.film(state.code, played.number),
        await store.game(state.code, played.number),
    )
    views = await asyncio.to_thread(
        film.screen, shot or b"", stored.record, seat, state.names(played)
    )
    return Response(msgspec.json.encode(views), media_type="application/json")
