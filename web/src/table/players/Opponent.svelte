<!-- @component In a game for two: whoever sits opposite, and a slate each. They lie in the room's grid. -->
<script lang="ts">
  import { areAlike } from "../../ui/names";
  import { screen } from "../../ui/screen.svelte";
  import Note from "../text/Note.svelte";
  import Speech from "../text/Speech.svelte";
  import Chair from "./Chair.svelte";
  import type { CompanyProps } from "./company";
  import Slate from "./Slate.svelte";

  interface Props extends CompanyProps {
    brief?: boolean;
    notice?: string;
  }
  const { seating, scores, deal, dealer, toMove, motion, brief, notice }: Props = $props();

  const [mine, theirs] = $derived(seating.round);
  const [own, opponent] = $derived(seating.round.map((seat) => seating.players[seat]));
  const low = $derived(screen.shape !== "wide" && (screen.shape !== "tall" || !!brief));
</script>

<div class={["chair", { distant: notice }]}><Chair {seating} seat={theirs} {deal} {motion} /></div>
<div class={["speech", { visitor: opponent.seed }]}>
  <Speech who={opponent.name} text={opponent.says ?? ""} />
</div>
{#if notice}<div class="chair-notice"><Note text={notice} /></div>{/if}
<div class="mine">
  <Slate
    mine
    {low}
    name={!own.watched && areAlike(own.name, opponent.name) ? "You" : own.name}
    score={scores[mine]}
    deals={dealer === mine}
    toMove={toMove.includes(mine)}
  />
</div>
<div class="theirs">
  <Slate
    {low}
    name={opponent.name}
    tag={opponent.tag}
    score={scores[theirs]}
    deals={dealer === theirs}
    toMove={toMove.includes(theirs)}
  />
</div>
