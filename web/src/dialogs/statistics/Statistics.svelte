<script lang="ts">
  import type { Statistics } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import { refetchOnArrival } from "../../device/sending.svelte";
  import Waiting from "../../device/Waiting.svelte";
  import { me } from "../../player/guest.svelte";
  import Choice from "../../ui/controls/Choice.svelte";
  import Select from "../../ui/controls/Select.svelte";
  import { router } from "../../ui/router.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import { gameName, isUsual, variantOf, type Named } from "../../ui/games/words";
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
  const addressOf = ({ game, target }: Named) => `game=${game}&target=${target}`;

  /** The games that the player has. Kept, so that the list stays while another's figures load. */
  let played = $state.raw<Named[]>([]);
  let wanted = $state.raw<Named>(me.settings.choice);
  const shown = $derived(
    played.find((each) => addressOf(each) === addressOf(wanted)) ?? played[0] ?? wanted,
  );
  const asked = $derived(isUsual(shown) ? "" : `?${addressOf(shown)}`);
  const query = new Query<Statistics>(() => `/statistics${asked}`);
  $effect.pre(() => {
    if (query.value) played = query.value.variants;
  });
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
    {#if played.length > 1}
      <Select
        label="Which game"
        options={played.map((each) => [addressOf(each), gameName(each)])}
        value={addressOf(shown)}
        onchange={(address) => (wanted = played.find((each) => addressOf(each) === address)!)}
      />
    {:else if !isUsual(shown)}
      <p><b>{gameName(shown)}</b></p>
    {/if}
    <Choice
      label="Games against"
      bare
      options={OPPONENTS}
      value={against}
      onchange={(value) => (chosen = value)}
    />
    <Waiting />
    {#if all}
      <Figures figures={all[against]} variant={variantOf(shown)} online={against === "online"} />
      {#await import("./Skill.svelte") then { default: Skill }}<Skill
          {asked}
          estimated={variantOf(shown).seats > 2}
          onlesson={online ? undefined : (lesson) => (onclose(), router.go(`/learn/${lesson}`))}
        />{/await}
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
