"""The routes: two pages, a live line for each, and the GM's actions."""

import asyncio
import io
import logging
from collections.abc import Collection
from contextlib import aclosing, suppress
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from string import Template

import segno
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from tablehand.assistant.page.access import Guard, Role, Tokens
from tablehand.assistant.page.actions import ACTIONS
from tablehand.assistant.page.broadcast import Broadcast
from tablehand.assistant.page.room import Room
from tablehand.assistant.page.watcher import FAULT
from tablehand.rules.errors import TablehandError
from tablehand.tools.calls import Json
from tablehand.tools.registry import faults

STATIC = Path(__file__).with_name("static")
MAX_BODY_BYTES = 200_000
PLAIN_PANEL = "plain"
ARGUMENTS = TypeAdapter(Json)


@dataclass(frozen=True)
class Invitation:
    address: str  # of the players' view
    shared: bool  # other machines can reach it


def make_app(room: Room, tokens: Tokens, host_names: Collection[str], invitation: Invitation) -> ASGIApp:
    routes: list[BaseRoute] = [
        Route("/api/{action}", partial(_act, room), methods=["POST"]),
        Route("/invitation", lambda _: _json(asdict(invitation))),
        Route("/invitation.svg", lambda _: _qr_code(invitation.address)),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    for role in Role:
        routes.append(Route(role.path, partial(_page, room, role)))
        routes.append(WebSocketRoute(f"{role.path.rstrip('/')}/live", partial(_live, room.screens[role])))
    return Guard(RequestBodyLimitMiddleware(Starlette(routes=routes), MAX_BODY_BYTES), tokens, host_names)


def _page(room: Room, role: Role, _: Request) -> Response:
    key = room.game_key
    panel = key if key and (STATIC / "games" / f"{key}.js").is_file() else PLAIN_PANEL
    picture = room.screens[role].whole().replace("<", "\\u003c")  # so that no name can close its element
    page = Template((STATIC / "page.html").read_text("utf-8"))
    return HTMLResponse(page.substitute(role=role, panel=panel, picture=picture))


async def _live(screen: Broadcast, socket: WebSocket) -> None:
    """One way only: anything that a page sends ends the line."""
    await socket.accept()
    sending = asyncio.create_task(_send(screen, socket))
    try:
        await socket.receive()
    finally:
        sending.cancel()


async def _send(screen: Broadcast, socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        async with aclosing(screen.follow()) as messages:
            async for message in messages:
                await socket.send_text(message)


async def _act(room: Room, request: Request) -> Response:
    try:
        body = await request.body()
    except ClientDisconnect:
        return Response(status_code=400)
    return await run_in_threadpool(_run, room, request.path_params["action"], body)


def _run(room: Room, name: str, body: bytes) -> Response:
    if name not in ACTIONS:
        return _json({"error": "There is no such action: reload the page."}, 404)
    try:
        return _json(ACTIONS[name](room, **ARGUMENTS.validate_json(body)))
    except ValidationError as error:
        return _json({"error": f"That cannot be done, as {faults(error)}."}, 400)
    except TablehandError as error:
        return _json({"error": str(error)}, 409)
    except OSError as error:
        return _json({"error": f"Could not use a file ({error.strerror}): check the disk and try again."}, 409)
    except Exception:  # a fault of ours must not end someone's game
        logging.getLogger(__name__).exception("Fault while answering the page")
        return _json({"error": FAULT}, 500)


def _json(content: Json, status: int = 200) -> Response:
    return Response(to_json(content, inf_nan_mode="null"), status, media_type="application/json")


def _qr_code(address: str) -> Response:
    image = io.BytesIO()
    segno.make(address).save(image, kind="svg", scale=6, light="white")
    return Response(image.getvalue(), media_type="image/svg+xml")
