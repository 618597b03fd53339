"""Turning notifications on and off, for the calling device."""

import asyncio

from fastapi import APIRouter, Request

from cribbage.protocol.account import PushKey
from cribbage.protocol.requests.friends import PushSubscription
from cribbage.server.http.dependencies import PacedGuest, TheDevice, TheServices, read_request
from cribbage.server.push import services as push_services
from cribbage.store.push import subscriptions

router = APIRouter()


@router.post("/push/key")
async def get_key(services: TheServices, _: PacedGuest) -> PushKey:
    key = await services.database.read(subscriptions.site_key)
    if key is None:
        fresh = await asyncio.to_thread(push_services.new_site_key)
        key = await services.database.write(subscriptions.keep_site_key, fresh)
    return PushKey(key=await asyncio.to_thread(push_services.public_half, key))


@router.put("/push", status_code=204)
async def subscribe(request: Request, services: TheServices, device: TheDevice) -> None:
    sent = await read_request(request, services, PushSubscription)
    subscription = subscriptions.Subscription(sent.endpoint, sent.p256dh, sent.auth)
    await asyncio.to_thread(push_services.require_usable, subscription, services.config)
    await services.database.write(subscriptions.save, device, subscription)


@router.delete("/push", status_code=204)
async def unsubscribe(services: TheServices, device: TheDevice) -> None:
    await services.database.write(subscriptions.drop, device)
