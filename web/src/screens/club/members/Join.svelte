<!-- @component Joining a club takes a name and nothing else. -->
<script lang="ts">
  import { me } from "../../../player/guest.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import Field from "../parts/Field.svelte";
  import Form from "../parts/Form.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";

  const { visit }: { visit: Visit } = $props();

  let name = $state(me.guest?.named ? me.name : "");
  const attempt = new ClubAttempt(() => visit);
  const isListed = $derived(attempt.failure?.code === "unavailable");

  const join = () => attempt.send("PUT", "/membership", { name, is_listed: isListed });
</script>

<Form onsubmit={join} busy={attempt.busy}>
  <Field label="Your name" bind:value={name} oninput={() => (attempt.failure = null)} />
  {#if isListed}
    <p role="alert">{attempt.failure!.message} If that is not you, add your surname above.</p>
  {:else}
    <Failure {attempt} />
  {/if}
  <Button tone="gold" big type="submit" busy={attempt.busy}>
    {isListed ? "Yes, that is me" : "Join the club"}
  </Button>
</Form>
