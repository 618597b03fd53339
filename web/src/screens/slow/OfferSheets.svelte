<!-- @component What is on offer, who has answered, and what this player can do about it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Attempt } from "../../api/attempt.svelte";
  import { request } from "../../api/http";
  import type { Link, Offer } from "../../api/protocol";
  import { me } from "../../player/guest.svelte";
  import { push } from "../../player/push.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { variantOf } from "../../ui/games/words";
  import LinkToSend from "../../ui/link/LinkToSend.svelte";
  import { isolated } from "../../ui/names";
  import Actions from "../../ui/page/Actions.svelte";
  import Failure from "../../ui/page/Failure.svelte";
  import Rows from "../../ui/page/Rows.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { plural } from "../../ui/words";
  import NameOffer from "../online/NameOffer.svelte";
  import TermsInFull from "../online/terms/TermsInFull.svelte";
  import { quincy } from "../quincy/game.svelte";
  import { accept } from "./offers";

  const STATES = {
    invited: "Has yet to answer",
    accepted: "Ready",
    declined: "Declined, this time",
  };

  const { offer, link, onchange }: { offer: Offer; link: Link | null; onchange: () => void } =
    $props();

  const [host, ...others] = $derived(offer.people);
  const isHost = $derived(host.id === me.guest?.id);
  const isIn = $derived(offer.people.some((p) => p.id === me.guest?.id && p.state === "accepted"));
  const many = $derived(variantOf(offer.terms).seats > 2);
  const byLink = $derived(isHost && !!offer.empty_chairs && (many || !others.length));
  const title = $derived(
    isHost
      ? "Your invitation"
      : isIn
        ? "You have a chair"
        : `${isolated(host.name)} invites you to play`,
  );

  const hosted = $derived(isHost && offer.fingerprint);
  $effect(() => void (hosted && untrack(() => accept(offer).catch(() => null))));

  const attempt = new Attempt();
  async function carryOut(work: () => Promise<unknown>): Promise<void> {
    await attempt.make(async () => void (await work()));
    onchange();
  }

  async function decline(): Promise<void> {
    if (await attempt.make(() => request("DELETE", `/offers/${offer.code}`))) quincy.goToTitle();
  }
</script>

{#if byLink && link}
  <Sheet title="Send this link">
    <NameOffer />
    <LinkToSend {link} label="Invite link" greeting="Come and play cribbage with me." />
  </Sheet>
{/if}
<Sheet {title}>
  <p>
    You each move when it suits you, with
    <b>{offer.days ? `up to ${plural(offer.days, "day")} for a move` : "no clock"}</b>.
    {#if isIn}You can close this. The game will be on the first screen once it has begun.{/if}
  </p>
  <TermsInFull terms={offer.terms} />
  {#if (isIn || many) && others.length}
    <Rows label="Players">
      {#each offer.people as { id, name, state } (id)}
        <li><p><b><bdi>{name}</bdi></b> <small>{STATES[state]}</small></p></li>
      {/each}
    </Rows>
  {/if}
  {#if offer.terms.game === "partners"}
    <p class="aside">
      The first to accept is {isHost ? "your" : `${isolated(host.name)}’s`} partner.
    </p>
  {/if}
  {#if !isIn}<NameOffer />{/if}
  <Actions>
    {#if !isIn}
      <Button tone="gold" big busy={attempt.busy} onclick={() => carryOut(() => accept(offer))}>
        Accept
      </Button>
    {:else if isHost && others.some(({ state }) => state === "accepted")}
      <Button
        tone="gold"
        busy={attempt.busy}
        onclick={() => carryOut(() => request("POST", `/offers/${offer.code}/start`))}
      >
        Start with computer players
      </Button>
    {/if}
    {#if isIn && push.possible && !push.on}
      <Button busy={push.busy} onclick={() => push.turnOn()}>Tell me when it begins</Button>
    {/if}
    <Button big={!isIn} busy={attempt.busy} onclick={decline}>
      {isHost ? "Call it off" : isIn ? "Give up my chair" : "Decline"}
    </Button>
  </Actions>
  <Failure {attempt} />
  {#if push.trouble}<p class="trouble" role="alert">{push.trouble}</p>{/if}
</Sheet>
