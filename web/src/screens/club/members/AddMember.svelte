<!-- @component An organiser adds someone who has no phone. -->
<script lang="ts">
  import Button from "../../../ui/controls/Button.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import Field from "../parts/Field.svelte";
  import Form from "../parts/Form.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";

  const { visit, onadded }: { visit: Visit; onadded?: (id: string) => void } = $props();

  let name = $state("");
  const attempt = new ClubAttempt(() => visit);

  async function add(): Promise<void> {
    const known = visit.club!.members.map(({ id }) => id);
    if (!(await attempt.send("POST", "/members", { name }))) return;
    name = "";
    const added = visit.club?.members.find(
      ({ id, has_phone }) => !has_phone && !known.includes(id),
    );
    if (added) onadded?.(added.id);
  }
</script>

<Form onsubmit={add} busy={attempt.busy}>
  <div>
    <Field label="Someone with no phone" placeholder="Their name" bind:value={name} />
    <Button type="submit" busy={attempt.busy}>Add</Button>
  </div>
  <Failure {attempt} />
</Form>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: end;
  }
</style>
