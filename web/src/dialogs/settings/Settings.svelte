<script lang="ts">
  import { offline } from "../../device/offline.svelte";
  import { me } from "../../player/guest.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Choice from "../../ui/controls/Choice.svelte";
  import Switch from "../../ui/controls/Switch.svelte";
  import Dialog from "../../ui/dialog/Dialog.svelte";
  import Heading from "../../ui/dialog/Heading.svelte";
  import { isTouchOnly } from "../../ui/focus";
  import { variantOf } from "../../ui/games/words";
  import { screen } from "../../ui/screen.svelte";
  import BlockedPlayers from "./BlockedPlayers.svelte";
  import GamePicker from "./GamePicker.svelte";
  import LevelPicker from "./LevelPicker.svelte";
  import NameField from "./NameField.svelte";
  import NotificationsSwitch from "./NotificationsSwitch.svelte";
  import OfflineSwitch from "./OfflineSwitch.svelte";

  const { inMatch, onclose }: { inMatch: boolean; onclose: () => void } = $props();
  const settings = $derived(me.settings);
  const ownCount = $derived(settings.counting === "me");
  const variant = $derived(variantOf(settings.choice));
  const neighbours = $derived(variant.seats > 2);
  /** Skunks are part of a race's score. */
  const race = $derived(settings.choice.match?.kind === "points");
  const roomy = $derived(screen.shape === "tall" || screen.shape === "wide");
  // A game on the device follows a change without word from the server.
  const unsaved = $derived(me.waitingToSave && !offline.ready);
</script>

{#snippet footer()}
  {#if unsaved}
    <p class="paper" role="alert">Not saved yet. It will be when the connection is back.</p>
  {/if}
  {#if roomy}<Button onclick={onclose}>Done</Button>{/if}
{/snippet}

<Dialog title="Settings" width={52} {onclose} actions={roomy || unsaved ? footer : undefined}>
  <div class="columns">
    <section>
      <Heading>These change at once</Heading>
      <NameField />
      <Choice
        label="Quincy’s speed"
        options={{ slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" }}
        value={settings.speed}
        onchange={(speed) => me.change({ speed })}
      />
      <Switch
        label="Four-colour deck"
        about="Blue diamonds and green clubs."
        on={settings.four_colour}
        onchange={(four_colour) => me.change({ four_colour })}
      />
      <Switch
        label="Quincy’s remarks"
        about="A word or two as the game goes{neighbours ? ', from his neighbours too' : ''}."
        on={settings.remarks}
        onchange={(remarks) => me.change({ remarks })}
      />
      <Switch
        label="Coach"
        about="Against the computer: whether to play on or off, and a quiet word after a costly choice."
        on={settings.coach}
        onchange={(coach) => me.change({ coach })}
      />
      <Switch
        label="Par marks"
        about="Yellow bars on the board, at the holes to reach by each deal."
        on={!!settings.par_marks}
        onchange={(par_marks) => me.change({ par_marks })}
      />
      <Choice
        label="Say “fifteen two, fifteen four”"
        options={{
          no: "No",
          shown: "In writing",
          ...("speechSynthesis" in window && { aloud: "Aloud too" }),
        } as Record<typeof settings.counts_said, string>}
        value={settings.counts_said ?? "no"}
        onchange={(counts_said) => me.change({ counts_said })}
      />
      <NotificationsSwitch />
      <Switch
        label="Let others watch"
        about="Friends, and anyone with a table’s link. They see no hand before its count."
        on={settings.watchers}
        onchange={(watchers) => me.change({ watchers })}
      />
      {#if !isTouchOnly()}
        <Switch
          label="Letter keys"
          about="C, G, N, U, H and L as shortcuts."
          on={settings.letter_keys}
          onchange={(letter_keys) => me.change({ letter_keys })}
        />
      {/if}
    </section>
    <section>
      <Heading>These wait for the {inMatch ? "match to end" : "next game"}</Heading>
      <GamePicker />
      <LevelPicker />
      <Choice
        label="Counting"
        options={{ table: "The table counts", me: "I count" }}
        value={settings.counting}
        onchange={(counting) => me.change({ counting })}
      />
      <Switch
        label="Muggins"
        about={`${neighbours ? "The player on your left" : "Quincy"} pegs whatever you miscount.${ownCount ? "" : " Choose “I count” first."}`}
        on={ownCount && settings.muggins}
        disabled={!ownCount}
        onchange={(muggins) => me.change({ muggins })}
      />
      <Switch
        label="Skunks"
        about="A loser under {variant.skunk_line} is skunked.{race
          ? ' A race always has them.'
          : ''}"
        on={settings.skunks || race}
        disabled={race}
        onchange={(skunks) => me.change({ skunks })}
      />
      <OfflineSwitch />
      <BlockedPlayers />
    </section>
  </div>
</Dialog>

<style>
  p {
    flex: 1 1 12rem;
    padding: 0.3rem 0.6rem;
    border-radius: 0.4rem;
    color: #8f2416;
    font-size: 0.9rem;
    font-weight: 700;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1.5rem 2.5rem;
  }
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.9rem;
    align-content: start;
  }
</style>
