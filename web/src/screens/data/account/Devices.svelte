<!-- @component The devices that have this player's games, each of which can be signed out. -->
<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import { request } from "../../../api/http";
  import type { Device, SignIns } from "../../../api/protocol";
  import { offline } from "../../../device/offline.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import { dayOf } from "../../../ui/grades/words";
  import Failure from "../../../ui/page/Failure.svelte";
  import Rows from "../../../ui/page/Rows.svelte";
  import Confirm from "../../online/Confirm.svelte";
  import { restart } from "../restart";
  import { forgetEverything } from "./forgetting";

  const { account, onchange }: { account: SignIns; onchange: () => void } = $props();
  const hasWayBack = $derived(account.devices.length > 1 || !!account.passkeys.length);

  let leaving = $state.raw<Device | null>(null);
  const attempt = new Attempt();

  async function signOut({ id, is_this }: Device): Promise<void> {
    const done = await attempt.make(() => request("DELETE", `/devices/${id}`));
    leaving = null;
    if (!done || !is_this) return onchange();
    await forgetEverything();
    restart("signed out");
  }
</script>

<Rows label="Devices">
  {#each account.devices as device (device.id)}
    {const label = $derived(device.label ?? "An earlier device")}
    <li>
      <p>
        <b>{label}</b>
        <small>
          {device.is_this ? "This one" : device.seen_at && `Last seen ${dayOf(device.seen_at)}`}
        </small>
      </p>
      {#if hasWayBack}
        <Button
          aria-label="Sign out {device.is_this ? 'this device' : label}"
          onclick={() => (leaving = device)}
        >
          Sign out
        </Button>
      {/if}
    </li>
  {/each}
</Rows>
<Failure {attempt} />

{#if leaving}
  <Confirm
    title="Sign it out?"
    no="Keep it"
    onno={() => (leaving = null)}
    yes="Sign out"
    onyes={() => signOut(leaving!)}
    busy={attempt.busy}
  >
    {leaving.is_this ? "This" : "That"} device starts again as a new guest.
    {#if account.passkeys.length}Your passkey brings your games back.
    {:else if leaving.is_this}<b>
        You have no passkey, so your games will be on your other devices only.
      </b>
    {:else}Your games stay on this one.{/if}
    {#if leaving.is_this && offline.everOn}A game with Quincy that is still only on this device is
      lost.{/if}
  </Confirm>
{/if}
