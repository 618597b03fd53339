<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import { request } from "../../../api/http";
  import Button from "../../../ui/controls/Button.svelte";
  import Actions from "../../../ui/page/Actions.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import Confirm from "../../online/Confirm.svelte";
  import Done from "../Done.svelte";
  import { restart, restartedFor } from "../restart";
  import { forgetEverything } from "./forgetting";

  const PATIENCE = 5 * 60_000;
  const deleted = restartedFor("deleted");

  let asking = $state(false);
  const attempt = new Attempt();

  async function carryOut(): Promise<void> {
    await attempt.make(async () => {
      await request("DELETE", "/guest", undefined, { timeout: PATIENCE });
      await forgetEverything();
      restart("deleted");
    });
    asking = false;
  }
</script>

{#if deleted}<Done>Everything has been deleted. You are a new guest now.</Done>{/if}
<p>Remove your history, name, friends, notes, rating and passkeys, and sign out every device.</p>
<Actions><Button tone="red" onclick={() => (asking = true)}>Delete everything</Button></Actions>
<Failure {attempt} />

{#if asking}
  <Confirm
    title="Delete everything?"
    no="Keep it"
    onno={() => (asking = false)}
    yes="Delete it all"
    onyes={carryOut}
    busy={attempt.busy}
  >
    This cannot be undone, and you forfeit any slow games under way. People you played keep their
    copy of those games, without your name.
  </Confirm>
{/if}
