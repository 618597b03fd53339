"""Which function handles each message from a client."""

from contextlib import suppress

from cribbage.protocol.requests import socket as requests
from cribbage.protocol.socket import Done, Pong
from cribbage.server.lobby import challenges, invites, joining, seeking
from cribbage.server.play import forfeits, moves, new_game, online
from cribbage.server.websocket.caller import Caller
from cribbage.store.db.errors import OutOfReach


async def dispatch(caller: Caller, message: requests.ClientMessage) -> None:
    await _carry_out(caller, message)
    if message.id is None:
        return
    if caller.session.is_behind:
        # It is done whether or not its effects can be read back just now.
        with suppress(OutOfReach):
            await caller.refresh()
    caller.connection.send(Done(id=message.id))


async def _carry_out(caller: Caller, message: requests.ClientMessage) -> None:
    match message:
        case requests.Act():
            await moves.act(caller, message)
        case requests.Ping():
            caller.connection.send(Pong())
        case requests.NewGame():
            await new_game.start(caller, message)
        case requests.NextGame():
            await new_game.next_in_match(caller, message.game)
        case requests.JoinLobby():
            await joining.join(caller, message.search)
        case requests.LeaveLobby():
            await joining.leave(caller)
        case requests.AboutGuest():
            await challenges.handle(caller, message)
        case requests.MuteOrBlock():
            await challenges.mute_or_block(caller, message)
        case requests.AbandonGame():
            await new_game.abandon(caller, message.game)
        case requests.MakeInvite():
            await invites.make(caller, message)
        case requests.WithdrawInvite():
            await invites.withdraw(caller)
        case requests.Arrange():
            await invites.arrange(caller, message)
        case requests.ReadInvite():
            await invites.read(caller, message.code)
        case requests.AnswerInvite():
            await invites.answer(caller, message)
        case requests.StopWaiting():
            await invites.stop_waiting(caller)
        case requests.UseInvite():
            await invites.use(caller, message)
        case requests.AboutTable(type="leave"):
            await forfeits.leave_table(caller, message.game)
        case requests.AboutTable():
            await online.ask_rematch(caller, message.game)
        case requests.FollowClub():
            await online.follow_club(caller, message)
        case requests.Say():
            await online.say(caller, message)
        case requests.DeclineInvite():
            await invites.decline(caller, message.guest)
        case requests.FindGame():
            await seeking.find_game(caller, on=message.on)
        case requests.AnswerFound():
            await seeking.answer(caller, message)
        case requests.CountSeekers():
            await seeking.count(caller)
        case requests.LookAt():
            await online.look_at(caller, message.game)
