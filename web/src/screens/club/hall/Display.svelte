<!-- @component The night in large letters, for a television. Long lists turn their own pages. -->
<script lang="ts">
  import type { Club, Link } from "../../../api/protocol";
  import CommonTools from "../../../ui/controls/CommonTools.svelte";
  import IconButton from "../../../ui/controls/IconButton.svelte";
  import QrCode from "../../../ui/link/QrCode.svelte";
  import { unisolated } from "../../../ui/names";
  import { router } from "../../../ui/router.svelte";
  import { holdWakeLock } from "../../../ui/wakeLock";
  import { liveQuery, type Visit } from "../visit.svelte";
  import { CARD_KEY, cardText, progressOf, resultText, roundName, sidesIn } from "../words";
  import Chalked, { type Line } from "./Chalked.svelte";

  const PAGE_STAYS = 8000;

  const { visit, club }: { visit: Visit; club: Club } = $props();
  const { night } = $derived(club);

  let turns = $state(0);
  let paused = $state(false);
  $effect(() => {
    const timer = paused ? 0 : window.setInterval(() => turns++, PAGE_STAYS);
    return () => clearInterval(timer);
  });
  $effect(holdWakeLock);

  const hasStarted = $derived(!!night && night.stage !== "check_in");
  const link = liveQuery<Link>(
    () => visit,
    () => (hasStarted ? null : "/link"),
  );

  const standings = $derived(
    (night?.standings ?? []).map(({ place, name, card }): Line => {
      return hasStarted ? [`${place}`, [name], cardText(card)] : ["", [name], ""];
    }),
  );
  const round = $derived(
    (night?.bracket.find((each) => !each.winner) ?? night?.bracket.at(-1))?.round,
  );
  const games = $derived.by((): Line[] => {
    if (!night) return [];
    if (!round)
      return night.tables
        .filter(({ state }) => state === "called" || state === "playing")
        .map((game) => [
          game.how === "board" ? `${game.table}` : "",
          sidesIn(game, night).map(unisolated),
          game.how === "board" ? "" : "online",
        ]);
    return night.bracket
      .filter((match) => match.round === round)
      .map(({ players: [one, two] }, place) =>
        two && one
          ? [`${place + 1}`, [one.name, two.name], `${one.wins}–${two.wins}`]
          : ["", [(one ?? two)?.name ?? ""], round > 1 ? "waits" : "bye"],
      );
  });
</script>

<main data-phase="title" data-screen="Display">
  <div class="head">
    <IconButton icon="back" label="Back" onclick={() => router.back(visit.address)} />
    <div>
      <h1><bdi>{club.name}</bdi></h1>
      <p>{night ? `${night.title} · ${progressOf(night)}` : "No night is on"}</p>
      <p class="how">
        For a television, open the club’s link on a computer that is plugged into it.
      </p>
    </div>
    <IconButton
      icon={paused ? "play" : "pause"}
      label={paused ? "Turn the pages" : "Stop turning the pages"}
      onclick={() => (paused = !paused)}
    />
    <CommonTools />
  </div>
  <div class="lists">
    <Chalked
      title={hasStarted ? "Standings" : "Checked in"}
      key={hasStarted ? CARD_KEY : ""}
      lines={standings}
      {turns}
    />
    {#if night?.is_over && (night.champion || resultText(night))}
      <p class="winner sign">{night.champion ? `${progressOf(night)}.` : resultText(night)}</p>
    {:else if games.length}
      <Chalked title={round ? roundName(round, night!) : "Tables"} lines={games} {turns} />
    {:else if link.value && !link.value.local}
      <figure>
        <figcaption>Scan to join and check in</figcaption>
        <QrCode rows={link.value.qr} label="QR code of the club’s link" />
      </figure>
    {/if}
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    gap: 1.5vh;
    height: 100dvh;
    padding: max(2vh, var(--safe-top)) max(2.5vw, var(--safe-right)) max(2.5vh, var(--safe-bottom))
      max(2.5vw, var(--safe-left));
    background: var(--slate);
    font-size: max(1rem, min(4.2vh, 2.4vw));
  }
  .head {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }
  .head > div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  h1 {
    color: var(--gold-light);
    font-size: 1.3em;
  }
  p {
    font-size: max(0.9rem, 0.8em);
  }
  .how {
    display: none;
  }
  .winner {
    place-self: center;
    color: var(--gold-light);
    font-size: clamp(1rem, 4vw, 2em);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .lists {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-auto-rows: minmax(0, 1fr);
    gap: 2vh 3vw;
  }
  @media (orientation: portrait) and (max-width: 40rem) {
    .head {
      flex-wrap: wrap;
    }
    .head > div {
      flex-basis: 100%;
      order: 1;
    }
    .how {
      display: block;
    }
  }
  @media (orientation: portrait) {
    .lists {
      grid-auto-flow: row;
    }
  }
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    gap: 0.4em;
    justify-items: center;
    font-weight: 800;
  }
  figure :global(svg) {
    max-width: 100%;
    max-height: 100%;
  }
</style>
