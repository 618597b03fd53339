<script lang="ts">
  import type { Statistics } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { refetchOnArrival } from "../../device/sending.svelte";
  import Waiting from "../../device/Waiting.svelte";
  import Choice from "../../ui/controls/Choice.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import Trouble from "../../ui/page/Trouble.svelte";
  import { LEVELS } from "../../ui/words";
  import Figures from "./Figures.svelte";

  interface Props {
    /** It was opened from online play. */
    online: boolean;
    onclose: () => void;
  }
  const { online, onclose }: Props = $props();

  const OPPONENTS = { quincy: "All levels", ...LEVELS, online: "Online" };
  const query = new Query<Statistics>(() => "/statistics");
  refetchOnArrival(query);
  const all = $derived(query.value);
  let chosen = $state<keyof typeof OPPONENTS | null>(null);
  // It opens on the games that the player has.
  const against = $derived(
    chosen ?? (all?.online.played && (online || !all.quincy.played) ? "online" : "quincy"),
  );
</script>

<Dialog title="Statistics" width={46} {onclose}>
  <div>
    <Choice
      label="Games against"
      bare
      options={OPPONENTS}
      value={against}
      onchange={(value) => (chosen = value)}
    />
    <Waiting />
    {#if all}
      <Figures figures={all[against]} online={against === "online"} />
      {#await import("./Skill.svelte") then { default: Skill }}<Skill />{/await}
    {:else if query.error}
      <Trouble {query} />
    {:else}
      <p>Adding up your games…</p>
    {/if}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 1rem;
    align-content: start;
    min-height: min(60dvh, 26rem);
  }
  @media (max-width: 520px) {
    div {
      --choice-basis: 30%;
    }
  }
</style>
