<!-- @component What this member is to do now: confirm a score, go to a table, sit down or wait. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ClubGame, ClubMember, ClubNight, OwnNight } from "../../../api/protocol";
  import { notices } from "../../../player/notices.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import { isolated } from "../../../ui/names";
  import Actions from "../../../ui/page/Actions.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import { router } from "../../../ui/router.svelte";
  import { ONLINE } from "../../online/address";
  import { flagTab, nudge } from "../../online/attention";
  import { online } from "../../online/table/game.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";
  import { opponentOf, roundName } from "../words";
  import CheckIn from "./CheckIn.svelte";
  import EnterScore from "./EnterScore.svelte";
  import Unconfirmed from "./Unconfirmed.svelte";

  const NAMED_AT_MOST = 3;

  interface Props {
    visit: Visit;
    night: ClubNight;
    you: ClubMember;
    own: OwnNight | null;
  }
  const { visit, night, you, own }: Props = $props();

  const games = $derived(own?.games ?? []);
  const now = $derived(games.find(({ state }) => state === "called" || state === "playing"));
  const planned = $derived(games.filter(({ state }) => state === "planned"));
  const next = $derived(
    planned.find(({ players }) => players.some(({ id }) => id === own?.waiting_for[0]?.id)),
  );
  const hasBye = $derived(games.filter(({ state }) => state !== "planned").at(-1)?.how === "bye");
  const toWatch = $derived(night.tables.find(({ link }) => link)?.link);
  const unconfirmed = $derived(
    games.filter(({ state }) => ["entered", "disputed"].includes(state)),
  );
  const isIn = $derived(!!you.where && you.where !== "left" && !you.is_away);
  const against = (game: ClubGame) => opponentOf(you.id, game, night);
  const attempt = new ClubAttempt(() => visit);
  let entering = $state.raw<ClubGame | null>(null);

  const ordinal = $derived.by(() => {
    if (now?.is_knockout) return roundName(now.round, night);
    return `Game ${games.filter(({ state }) => state !== "planned").length} of ${games.length}`;
  });

  const waiting = $derived.by(() => {
    if (night.stage === "check_in") return "You are checked in. Your first game will show here.";
    const names = (own?.waiting_for ?? []).map(({ name }) => isolated(name));
    if (names.length > NAMED_AT_MOST) names.splice(NAMED_AT_MOST, Infinity, "another");
    const who = [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" or ");
    if (you.where === "board" && next)
      return `Next: table ${next.table}, against ${against(next)}, who is not free yet.`;
    if (who) return `Waiting for ${who}. You will be called.`;
    if (planned.length || (night.stage === "games" && night.present < 2))
      return "Waiting for your next game.";
    if (night.stage === "knockout") return "You have no more games to play.";
    return `You have played all your games.${night.best_of ? " The knock-out comes next." : ""}`;
  });

  const call = $derived(now?.state === "called" ? `${against(now)}, game ${now.number}` : "");
  $effect(() => {
    if (!call) return;
    untrack(() => {
      const where = now!.how === "board" ? `Table ${now!.table}` : "Online";
      notices.announce(`${where}, against ${against(now!)}.`);
      nudge();
    });
    return flagTab("Your game");
  });
</script>

{#each unconfirmed as game (game.number)}
  <Unconfirmed {visit} {night} {game} you={you.id} onchange={() => (entering = game)} />
{/each}
{#if now}
  <p class="call">
    <small>{ordinal}</small>
    <b class="sign">{now.how === "board" ? `Table ${now.table}` : "Online"}</b>
    <span>against {against(now)}</span>
  </p>
  {#if now.how === "board"}
    <Button tone="gold" big onclick={() => (entering = now)}>Enter the score</Button>
  {:else if now.state === "playing"}
    {#if online.gameState.sync.latest?.move}<p class="waiting" role="status">
        It is your move.
      </p>{/if}
    <Button tone="gold" big onclick={() => router.go(ONLINE)}>Back to the table</Button>
  {:else if now.answered === you.id}
    <p role="status">Waiting for {against(now)} to sit down…</p>
  {:else}
    <Button
      tone="gold"
      big
      busy={attempt.busy}
      onclick={() => attempt.send("POST", `/nights/${night.id}/games/${now.number}/ready`)}
    >
      Sit down
    </Button>
  {/if}
  <Failure {attempt} />
{:else if isIn && !night.is_over}
  <p class="waiting" role="status">
    {#if hasBye && night.stage === "games"}You have a bye: you sit one game out, and it counts as a
      win by 10.{/if}
    {waiting}
  </p>
  {#if toWatch}<Button onclick={() => router.go(`/watch/${toWatch}`)}>Watch a game</Button>{/if}
{/if}
{#if !night.is_over && (night.stage !== "knockout" || you.where)}
  <Actions><CheckIn {visit} {night} {you} /></Actions>
{/if}

{#if entering}
  <EnterScore
    {visit}
    {night}
    game={games.find(({ number }) => number === entering?.number) ?? entering}
    you={you.id}
    onclose={() => (entering = null)}
  />
{/if}

<style>
  .call {
    display: grid;
    padding: 0.5rem 0.6rem 0.7rem;
    border-radius: 0.5rem;
    color: #fff;
    background: var(--table-dark);
    font-size: 1.4rem;
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  small {
    font-size: 1rem;
  }
  b {
    color: var(--gold-light);
    font-size: 2.4rem;
  }
  .waiting {
    font-size: 1.15rem;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
