<!-- @component The chalkboard of who is in the store. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { me } from "../../../player/guest.svelte";
  import { moreBelow } from "../../../ui/moreBelow";
  import { lobby } from "./lobby.svelte";
  import PlayerRow from "./PlayerRow.svelte";
  import { sameOrder, steady, type Row } from "./rows";

  /** The most that the server lists. */
  const LISTED = 50;
  const WORTH_SEARCHING = 9;
  const TYPING = 250;
  /** The rows are put in order once the player has left them alone for this long. */
  const LEFT_ALONE = 8000;
  /** A tap that was on its way as the rows moved must not land on someone else. */
  const IGNORE_TAPS_FOR = 700;

  interface Props {
    /** Drawn when nobody else is here. */
    empty: Snippet;
    /** What to do, when the chosen game is not one that a player can be challenged to. */
    instead?: Snippet;
  }
  const { empty, instead }: Props = $props();

  const list = $derived(lobby.list);
  const hidden = $derived([me.guest!.id, ...me.guest!.blocked.map(({ id }) => id)]);
  const complete = $derived(!!list && list.players.length < LISTED);
  const listed = $derived.by(() => {
    const players = list?.players.filter(({ id }) => !hidden.includes(id)) ?? [];
    // Whoever is challenged stays in view, so that the challenge can be withdrawn.
    const missing = lobby.standing?.sent.filter(({ id }) => !players.some((p) => p.id === id));
    return [...players, ...(missing ?? []).map(({ id, name }) => ({ id, name, playing: false }))];
  });
  const counts = $derived.by(() => {
    if (!list) return { free: 0, playing: 0 };
    if (!complete || list.search)
      return { free: Math.max(list.free - 1, 0), playing: list.playing };
    const playing = listed.filter((player) => player.playing).length;
    return { free: listed.length - playing, playing };
  });
  const others = $derived(counts.free + counts.playing);

  let rows = $state.raw<Row[]>([]);
  let rowsAnswer = "";
  $effect.pre(() => {
    const search = list?.search ?? "";
    const kept = search === rowsAnswer ? untrack(() => rows) : [];
    rows = steady(kept, listed, complete);
    rowsAnswer = search;
  });

  let touches = $state(0);
  let ignoringTaps = $state(false);
  const untidy = $derived(!sameOrder(rows, listed));
  $effect(() => {
    void touches;
    if (!untidy) return;
    const timer = setTimeout(() => ((rows = listed), beDeaf()), LEFT_ALONE);
    return () => clearTimeout(timer);
  });

  function beDeaf(): void {
    ignoringTaps = true;
    setTimeout(() => (ignoringTaps = false), IGNORE_TAPS_FOR);
  }

  function watchTouches(box: HTMLElement): void {
    for (const type of ["pointermove", "pointerdown", "scroll", "keydown"]) {
      box.addEventListener(type, () => touches++, { passive: true });
    }
  }

  // Once shown it stays, or the rows would move up and down as the crowd comes and goes.
  let searchable = $state(false);
  $effect.pre(() => {
    if (others < WORTH_SEARCHING || untrack(() => searchable)) return;
    searchable = true;
    if (untrack(() => touches)) beDeaf();
  });
  let typing = 0;
  function search(name: string): void {
    clearTimeout(typing);
    typing = window.setTimeout(() => lobby.search(name.trim()), TYPING);
  }
  $effect(() => () => clearTimeout(typing));
</script>

<section aria-labelledby="who-is-here">
  <div class="slate">
    <header>
      <h2 id="who-is-here" class="sign">Who’s here</h2>
      {#if others}
        <p>{counts.free.toLocaleString()} free · {counts.playing.toLocaleString()} playing</p>
      {/if}
    </header>
    {#if searchable}
      <input
        class="field"
        type="search"
        dir="auto"
        maxlength="20"
        placeholder="Find a player by name"
        aria-label="Find a player by name"
        oninput={(event) => search(event.currentTarget.value)}
      />
    {/if}
    <div class="rows scrolls" {@attach watchTouches} {@attach moreBelow}>
      {#if instead}<div class={["nobody", { above: rows.length }]}>{@render instead()}</div>{/if}
      {#if rows.length}
        <ul>
          {#each rows as row (row.id)}<PlayerRow {row} {ignoringTaps} />{/each}
        </ul>
        {#if !complete}<p class="more">There are more. Search to find someone by name.</p>{/if}
      {:else if !instead}
        <div class="nobody">
          {#if !list}
            <p>Looking round…</p>
          {:else if list.search}
            <p>Nobody here has that name.</p>
          {:else}
            {@render empty()}
          {/if}
        </div>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    min-height: 0;
    padding: 0.45rem;
    border: 1px solid #2e1a0d;
    border-radius: 0.7rem;
    background: #c08d52 url("../../../art/textures/maple.webp") 0 0 / 512px;
    box-shadow:
      inset 0 0 0 0.45rem #8a5a3066,
      0 0.35rem 0.9rem #000a;
  }
  .slate {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding-top: 0.5rem;
    border-radius: 0.35rem;
    box-shadow: inset 0 2px 8px #000;
  }
  header {
    display: flex;
    gap: 0.5rem;
    align-items: baseline;
    justify-content: space-between;
    margin: 0 var(--inset);
    padding-bottom: 0.3rem;
    border-bottom: 3px double #f6ecd366;
    white-space: nowrap;
  }
  h2 {
    color: var(--gold-light);
    font-size: var(--heading);
  }
  header p {
    font-size: calc(0.5rem + var(--heading) * 0.28);
    font-weight: 600;
  }
  input {
    flex: none;
    margin: 0.45rem var(--inset) 0.2rem;
    border: 1.5px solid #f6ecd399;
    color: #fff;
    background: #151a19;
    color-scheme: dark;
  }
  input::placeholder {
    color: #cfc8b4;
    font-weight: 500;
  }
  .rows {
    --margin: var(--inset);
    --foot: 0px;
    --shade: #000;
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0 var(--inset);
    overflow-y: auto;
    overscroll-behavior: contain;
    scrollbar-color: var(--wood-light) transparent;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  .more {
    padding: 0.8rem 0;
    text-align: center;
  }
  .nobody {
    display: grid;
    gap: 0.6rem;
    place-content: center;
    min-height: 100%;
    padding: 0.5rem 0 0.8rem;
    text-align: center;
    text-wrap: balance;
  }
  .above {
    min-height: 0;
    border-bottom: 1px dashed #f6ecd340;
  }
</style>
