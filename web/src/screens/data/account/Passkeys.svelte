<!-- @component Making a passkey, removing one, and signing in. -->
<script lang="ts">
  import { browserSupportsWebAuthn } from "@simplewebauthn/browser";
  import { Attempt } from "../../../api/attempt.svelte";
  import { request } from "../../../api/http";
  import type { Passkey, SignIns } from "../../../api/protocol";
  import { me } from "../../../player/guest.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import { dayOf } from "../../../ui/grades/words";
  import Actions from "../../../ui/page/Actions.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import Rows from "../../../ui/page/Rows.svelte";
  import Confirm from "../../online/Confirm.svelte";
  import { quincy } from "../../quincy/game.svelte";
  import Done from "../Done.svelte";
  import { restartedFor } from "../restart";
  import { makePasskey, signIn } from "./passkeys";

  const { account, onchange }: { account: SignIns; onchange: () => void } = $props();
  const { passkeys } = $derived(account);

  let done = $state(restartedFor("signed in") ? `Welcome back, ${me.guest?.name}.` : "");
  let removing = $state.raw<Passkey | null>(null);
  const attempt = new Attempt();

  async function carryOut(work: () => Promise<void>, news = ""): Promise<void> {
    done = "";
    if (await attempt.make(work)) done = news;
    removing = null;
    onchange();
  }
</script>

{#if done}<Done>{done}</Done>{/if}
{#if !account.allows_passkeys || !browserSupportsWebAuthn()}
  <p>
    A passkey would bring your games back on any device, but
    {account.allows_passkeys ? "this browser has none" : "it needs an address with https"}. Use a
    code instead, under <b>Move to another device</b>.
  </p>
{:else}
  <p>
    A passkey brings your games back on any device, even if this one is lost. It uses your
    fingerprint, face or PIN. You need never have one.
  </p>
  {#if passkeys.length}
    <Rows label="Passkeys">
      {#each passkeys as passkey (passkey.id)}
        <li>
          <p><b>Passkey</b> <small>Made {dayOf(passkey.made_at)}, in {passkey.label}</small></p>
          <Button onclick={() => (removing = passkey)}>Remove</Button>
        </li>
      {/each}
    </Rows>
  {/if}
  <Actions>
    <Button
      tone={passkeys.length ? "cream" : "gold"}
      busy={attempt.busy}
      onclick={() => carryOut(makePasskey, "Your passkey is made, and your games are safe.")}
    >
      Make a passkey
    </Button>
    <Button busy={attempt.busy} onclick={() => carryOut(signIn)}>Sign in</Button>
  </Actions>
  <Failure {attempt} />
  <p class="aside">
    {#if passkeys.length}Signing in with someone else’s passkey leaves your games as they are.
    {:else}
      If you have one already, sign in. What was played here is added to your games, so on someone
      else’s device let them make their own passkey first.
      {#if quincy.underWay && !quincy.transport.onDevice}The game with Quincy that is under way here
        will end.{/if}
    {/if}
  </p>
{/if}

{#if removing}
  <Confirm
    title="Remove this passkey?"
    no="Keep it"
    onno={() => (removing = null)}
    yes="Remove it"
    onyes={() => carryOut(() => request("DELETE", `/passkeys/${removing!.id}`))}
    busy={attempt.busy}
  >
    It will no longer bring your games back. Devices that are signed in stay so.
  </Confirm>
{/if}
