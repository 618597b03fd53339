<!-- @component /clubs: the player's clubs, and starting one. -->
<script lang="ts">
  import { Attempt } from "../../api/attempt.svelte";
  import { request } from "../../api/http";
  import type { Club } from "../../api/protocol";
  import { me } from "../../player/guest.svelte";
  import { inbox } from "../../player/inbox.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import Failure from "../../ui/page/Failure.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Rows from "../../ui/page/Rows.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import Field from "./parts/Field.svelte";
  import Form from "./parts/Form.svelte";

  let name = $state("");
  let own_name = $state(me.guest?.named ? me.name : "");
  const attempt = new Attempt();

  const start = () =>
    attempt.make(async () => {
      const { id } = await request<Club>("POST", "/clubs", { name, own_name });
      router.go(`/club/${id}`);
    });
</script>

<Page title="Clubs" width={32}>
  {#if inbox.contents.clubs.length}
    <Sheet title="Your clubs">
      <Rows label="Your clubs">
        {#each inbox.contents.clubs as { id, name, is_on } (id)}
          <li>
            <p>
              <b><bdi>{name}</bdi></b>
              {#if is_on}<small>A night is on</small>{/if}
            </p>
            <Button tone="gold" aria-label="Open {name}" onclick={() => router.go(`/club/${id}`)}>
              Open
            </Button>
          </li>
        {/each}
      </Rows>
    </Sheet>
  {/if}
  <Sheet title="Start a club">
    <p>
      A club pairs its players, keeps their scorecards and adds up the standings, for games on real
      boards or online.
    </p>
    <Form onsubmit={start} busy={attempt.busy}>
      <Field label="The club’s name" bind:value={name} />
      <Field label="Your name" bind:value={own_name} />
      <Failure {attempt} />
      <Actions>
        <Button tone="gold" type="submit" busy={attempt.busy}>Start the club</Button>
      </Actions>
    </Form>
    <p class="aside">To join a club, open the link that its organiser gives you.</p>
  </Sheet>
</Page>
