<!-- @component An organiser renames a member, makes them an organiser, or removes them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ClubMember } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Switch from "../../../ui/controls/Switch.svelte";
  import Field from "../parts/Field.svelte";
  import FormDialog from "../parts/FormDialog.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";

  const { visit, member, onclose }: { visit: Visit; member: ClubMember; onclose: () => void } =
    $props();

  const attempt = new ClubAttempt(() => visit);
  const path = $derived(`/members/${member.id}`);
  const isOther = $derived(member.id !== visit.club?.you?.id);
  let name = $state(untrack(() => member.name));
  let is_organiser = $state(untrack(() => member.is_organiser));
  let step = $state<"edit" | "free" | "remove">("edit");
</script>

{#if step === "edit"}
  <FormDialog
    title="Member"
    action="Save"
    {attempt}
    onsubmit={() => attempt.send("PATCH", path, { name, is_organiser })}
    {onclose}
  >
    <Field label="Name" bind:value={name} />
    {#if member.has_phone}
      <Switch
        label="Organiser"
        about="Can run nights, correct results and change the list of members."
        on={is_organiser}
        onchange={(on) => (is_organiser = on)}
      />
      {#if isOther}<Button onclick={() => (step = "free")}>They have a new phone</Button>{/if}
    {/if}
    {#if isOther}<Button onclick={() => (step = "remove")}>Remove from the club</Button>{/if}
  </FormDialog>
{:else if step === "free"}
  <FormDialog
    title="A new phone?"
    action="Free the name"
    tone="red"
    {attempt}
    onsubmit={() => attempt.send("PATCH", path, { has_phone: false })}
    {onclose}
  >
    <p>
      <bdi>{member.name}</bdi> can then open the club’s link on any phone, type that name, and carry on
      with the same results.
    </p>
  </FormDialog>
{:else}
  <FormDialog
    title="Remove them?"
    action="Remove"
    tone="red"
    {attempt}
    onsubmit={() => attempt.send("DELETE", path)}
    {onclose}
  >
    <p>
      The results of <bdi>{member.name}</bdi> will stand. To keep them from joining again, make a new
      club link too.
    </p>
  </FormDialog>
{/if}
