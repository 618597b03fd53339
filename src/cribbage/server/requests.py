"""What each message from a socket does."""

import time
from contextlib import suppress

from cribbage.rules.actions import Abandon, Discard, Forfeit, Hint, Play
from cribbage.rules.errors import IllegalAction
from cribbage.rules.seats import Seat
from cribbage.rules.state import Game, HouseRules
from cribbage.rules.view import view
from cribbage.server import metrics, reviewing
from cribbage.server.addresses import invite_for
from cribbage.server.client import Client
from cribbage.server.hall import Hall
from cribbage.server.problems import problem
from cribbage.server.protocol import online
from cribbage.server.protocol.guest import Settings
from cribbage.server.protocol.socket import ClientMessage, Ping, Pong
from cribbage.server.protocol.table import Act, HintGiven, NewGame
from cribbage.server.table import Stale, Table
from cribbage.server.visit import Visit
from cribbage.store import challenges, games, guests, invites, matches
from cribbage.store.errors import Refused
from cribbage.store.transaction import Wake


class Requests:
    """One socket's messages, handled in the order sent."""

    def __init__(self, hall: Hall, visit: Visit, client: Client, origin: str) -> None:
        self._hall = hall
        self._visit = visit
        self._client = client
        self._origin = origin
        self._me = client.guest_id
        self._write = hall.database.write
        self._is_hinting = False

    async def handle(self, message: ClientMessage) -> None:
        match message:
            case Act():
                await self._act(message)
            case Ping():
                self._client.send(Pong())
            case NewGame():
                await self._new_game(message.replacing)
            case online.JoinLobby():
                await self._join_lobby(message.search)
            case online.LeaveLobby():
                await self._set_search(None)
                self._hall.lobby.unwatch(self._client)
            case online.AboutGuest():
                await self._about_guest(message)
            case online.Shun():
                await self._write(
                    challenges.shun, self._me, message.guest, message.type, message.on
                )
            case online.MakeInvite():
                code = await self._write(invites.make, self._me)
                self._client.send(invite_for(code, self._origin, self._hall.config))
            case online.UseInvite():
                await self._join_lobby(self._client.search or "")
                self._hall.require_room()
                await self._write(matches.accept_invite, self._me, message.code)
            case online.AboutMatch(type="leave"):
                await self._leave(message.game)
            case online.AboutMatch():
                await self._rematch(message.game)
            case online.Say():
                await self._say(message)

    async def _table(self, game_id: str) -> Table:
        with suppress(Refused):
            return self._visit.table(game_id)
        # Another server may have told this guest of the game before it told us.
        await self._hall.refresh(self._visit)
        return self._visit.table(game_id)

    async def _match(self, game_id: str) -> Table:
        table = await self._table(game_id)
        if table.level:
            raise Refused("forbidden", "That is only for a game between two people.")
        return table

    async def _act(self, message: Act) -> None:
        started = time.monotonic()
        table = await self._table(message.game)
        seat = self._visit.seat_at(table)
        is_hint = isinstance(message.action, Hint)
        if is_hint and self._is_hinting:
            raise Refused("too_many", "A hint is on its way.")
        # Only these can lengthen a game's log without bringing its end nearer.
        aids = table.game.undos + table.game.hints
        if message.action.kind in ("undo", "hint") and aids >= self._hall.config.max_aids_a_game:
            raise Refused("too_many", "This game has had all the undos and hints that it can hold.")
        try:
            number, game = await table.act(seat, message.action, message.after)
        except Stale:
            self._client.send(table.snapshot(seat))
            return
        metrics.ACTION_SECONDS.observe(time.monotonic() - started)
        if is_hint:
            # Beside this socket's other messages, as the engine may still be compiling.
            self._is_hinting = True
            self._hall.tasks.start(self._give_hint(table.id, number, game, seat))
        place = self._visit.place
        if (
            isinstance(message.action, Discard | Play)
            and place
            and place.guest.settings.get("coach")
        ):
            choice = (table.id, number, game, message.action)
            self._hall.tasks.start(reviewing.remark(self._hall, self._client, *choice))

    async def _give_hint(self, game_id: str, number: int, game: Game, seat: Seat) -> None:
        try:
            unclaimed = game.rules.own_count[seat]
            cards, reason = await self._hall.quincy.advise(view(game, seat), hide_count=unclaimed)
            self._client.send(HintGiven(game=game_id, number=number, cards=cards, reason=reason))
        except Exception as error:
            self._client.send(problem(error))
        finally:
            self._is_hinting = False

    async def _new_game(self, replacing: str | None) -> None:
        await self._hall.refresh(self._visit)
        table = self._visit.quincy_table
        if table and not table.game.result and table.id != replacing:
            self._client.send(table.snapshot(0))
            return
        self._hall.limits.new_games.spend(self._me)
        if table and not table.game.result:
            await _end(table, 0, Abandon())
        else:
            self._hall.require_room()
        guest = await self._hall.database.read(guests.find, self._me)
        chosen = Settings.model_validate(guest.settings)
        own_count = chosen.counting == "me"
        rules = HouseRules(
            (own_count, False), own_count and chosen.muggins, chosen.skunks, solo=True
        )
        following = table.id if table else None
        await self._write(
            games.start_against_quincy, self._me, chosen.level.value, rules, following
        )
        await self._hall.refresh(self._visit)

    async def _set_search(self, search: str | None) -> None:
        client = self._client
        was, client.search = client.search, search
        if (was is None) != (search is None):
            try:
                await self._hall.record(client)
            except Exception:
                client.search = was
                raise

    async def _join_lobby(self, search: str) -> None:
        await self._set_search(search)
        await self._visit.refresh()
        self._visit.send_standing(self._client)
        if not self._visit.match_table:
            await self._hall.lobby.watch(self._client)

    async def _about_guest(self, message: online.AboutGuest) -> None:
        me, them = self._me, message.guest
        match message.type:
            case "challenge":
                self._hall.limits.challenges.spend(me)
                self._hall.require_room()
                await self._write(challenges.challenge, me, them, self._hall.config.max_challenges)
            case "accept":
                self._hall.require_room()
                await self._write(challenges.accept, me, them)
            case "decline":
                await self._write(challenges.decline, me, them)
            case "withdraw":
                await self._write(challenges.withdraw, me, them)

    async def _leave(self, game_id: str) -> None:
        table = await self._match(game_id)
        await _end(table, self._visit.seat_at(table), Forfeit("left"))
        await self._write(matches.leave, game_id, self._me)
        await self._hall.refresh(self._visit)

    async def _rematch(self, game_id: str) -> None:
        table = await self._match(game_id)
        await table.catch_up()
        if not table.game.result:
            raise IllegalAction("this game is not over yet")
        self._hall.require_room()
        await self._write(matches.ask_rematch, game_id, self._me)

    async def _say(self, message: online.Say) -> None:
        table = await self._match(message.game)
        self._hall.limits.phrases.spend(self._me)
        detail = (table.id, self._me, str(self._visit.seat_at(table)), message.phrase)
        wakes = [Wake("said", guest_id, detail) for guest_id in table.stored.guests if guest_id]
        await self._hall.database.append(lambda tx: tx.wakes.extend(wakes))


async def _end(table: Table, seat: Seat, action: Abandon | Forfeit) -> None:
    # The only way either can be illegal is that the game has just ended some other way.
    with suppress(IllegalAction):
        await table.act(seat, action, None)
