<script lang="ts">
  import { request } from "../../api/http";
  import type { Statistics } from "../../api/protocol";
  import Choice from "../../ui/controls/Choice.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import { LEVELS } from "../../ui/words";
  import Figures from "./Figures.svelte";

  interface Props {
    /** It was opened from online play. */
    online: boolean;
    onclose: () => void;
  }
  const { online, onclose }: Props = $props();

  const OPPONENTS = { quincy: "All levels", ...LEVELS, online: "Online" };
  let against = $state<keyof typeof OPPONENTS>("quincy");
  const statistics = request<Statistics>("GET", "/statistics").then((all) => {
    // It opens on the games that the player has.
    if (against === "quincy" && all.online.played && (online || !all.quincy.played))
      against = "online";
    return all;
  });
</script>

<Dialog title="Statistics" width={46} {onclose}>
  <div>
    <Choice
      label="Games against"
      bare
      options={OPPONENTS}
      value={against}
      onchange={(value) => (against = value)}
    />
    {#await statistics}
      <p>Adding up your games…</p>
    {:then all}
      <Figures figures={all[against]} online={against === "online"} />
      {#await import("./Skill.svelte") then { default: Skill }}<Skill />{/await}
    {:catch error}
      <p role="alert">{error.message}</p>
    {/await}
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
