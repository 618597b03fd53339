<!-- @component Opens a night, with the last one's options, or changes them before it starts. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ClubNight } from "../../../api/protocol";
  import Choice from "../../../ui/controls/Choice.svelte";
  import Field from "../parts/Field.svelte";
  import FormDialog from "../parts/FormDialog.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";

  const { visit, night, onclose }: { visit: Visit; night: ClubNight | null; onclose: () => void } =
    $props();

  const last = untrack(() => night);
  const isNew = !last || last.is_over;
  const attempt = new ClubAttempt(() => visit);

  let title = $state(new Date().toLocaleDateString("en", { dateStyle: "medium" }));
  let venue = $state(last?.venue ?? "boards");
  let games = $state(String(last?.games_each ?? 9));
  let odd = $state(last?.odd ?? "bye");
  let bestOf = $state(String((!isNew && last.best_of) || 0));

  function send(): Promise<boolean> {
    const options = { venue, odd, games_each: Number(games), best_of: Number(bestOf) || null };
    if (isNew) return attempt.send("POST", "/nights", { ...options, title });
    return attempt.send("PUT", `/nights/${last.id}`, options);
  }
</script>

<FormDialog
  title={isNew ? "A new night" : "Options"}
  action={isNew ? "Open check-in" : "Save"}
  {attempt}
  onsubmit={send}
  {onclose}
>
  {#if isNew && night?.tables.length}
    <p class="trouble">The last night has scores to settle. You can still do that, under Season.</p>
  {/if}
  <Choice
    label="Where are the games?"
    options={{ boards: "Real boards", online: "Online", both: "Both" }}
    value={venue}
    onchange={(to) => (venue = to)}
  />
  <Field label="Games for each player" type="number" min="1" max="30" bind:value={games} />
  <Choice
    label="With an odd number, one player"
    options={{ bye: "Has a bye", quincy: "Plays Quincy" }}
    value={odd}
    onchange={(to) => (odd = to)}
  />
  <Choice
    label="Then a knock-out, best of"
    options={{ 0: "None", 3: "3", 5: "5", 7: "7" } as Record<string, string>}
    value={bestOf}
    onchange={(to) => (bestOf = to)}
  />
  {#if isNew}<Field label="The night’s title" bind:value={title} />{/if}
</FormDialog>
