"""The routes."""

import mimetypes

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from . import pages
from .guard import Guard
from .rooms import Rooms
from .sockets import Sockets


def make_app(rooms: Rooms) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # some Windows machines say otherwise
    app = Starlette(
        routes=[
            Route("/", pages.catalogue),
            Route("/games/{id}", pages.game),
            Route("/games/{id}", pages.new_room, methods=["POST"]),
            Route("/join", pages.join),
            Route("/rooms", pages.past_rooms),
            Route("/t/{code}", pages.room),
            Route("/t/{code}/tv", pages.room),
            Route("/t/{code}/qr.svg", pages.qr_code),
            Route("/t/{code}/ledger.csv", pages.ledger_csv),
            Route("/t/{code}/games/{number:int}", pages.replay),
            Route("/t/{code}/delete", pages.delete_room, methods=["POST"]),
            Route("/_/games", pages.game_list),
            Route("/_/{code}/frames/{number:int}", pages.replay_frames),
            WebSocketRoute("/_/{code}/socket", Sockets(rooms).serve),
            Mount("/static", StaticFiles(directory=pages.WEB / "static")),
        ],
        middleware=[
            Middleware(Guard, rooms.house.network),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers={ValueError: pages.trouble, HTTPException: pages.trouble},
    )
    app.state.rooms = rooms
    return app
