<!-- @component Says where a member plays tonight, or that they have gone home. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ClubMember, ClubNight } from "../../../api/protocol";
  import Choice from "../../../ui/controls/Choice.svelte";
  import { isolated } from "../../../ui/names";
  import FormDialog from "../parts/FormDialog.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";

  interface Props {
    visit: Visit;
    night: ClubNight;
    member: ClubMember;
    onclose: () => void;
  }
  const { visit, night, member, onclose }: Props = $props();

  const attempt = new ClubAttempt(() => visit);
  const options = $derived({
    ...(night.venue !== "online" && { board: "At a board" }),
    ...(night.venue !== "boards" && member.has_phone && { online: "Online" }),
    left: "Gone home",
  } as Record<string, string>);
  let where = $state<string>(untrack(() => (night.venue === "both" && member.where) || "left"));

  const unscored = $derived(
    [...night.tables, ...(visit.club?.own?.games ?? [])].find(
      ({ state, how, players }) =>
        state === "called" && how === "board" && players.some(({ id }) => id === member.id),
    ),
  );

  const save = () => attempt.send("PUT", `/nights/${night.id}/players/${member.id}`, { where });
</script>

<FormDialog title="Tonight" action="Save" {attempt} onsubmit={save} {onclose}>
  <Choice label={isolated(member.name)} {options} value={where} onchange={(to) => (where = to)} />
  {#if where === "left" && night.stage === "games"}
    {#if unscored}
      <p class="trouble">
        Table {unscored.table} has no score yet. If that game has been played, enter its score first.
      </p>
    {/if}
    <p>Games with a score still count. The rest are paired again.</p>
  {:else if where === "left" && night.stage === "knockout"}
    <p>That gives up any match of the knock-out.</p>
  {/if}
</FormDialog>
