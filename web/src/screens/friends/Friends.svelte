<!-- @component /friends: requests, the friends themselves, invitations, and ways to add more. -->
<script lang="ts">
  import { Attempt } from "../../api/attempt.svelte";
  import { request } from "../../api/http";
  import type { Friend, Offer } from "../../api/protocol";
  import { me } from "../../player/guest.svelte";
  import { inbox } from "../../player/inbox.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import { choiceName } from "../../ui/games/words";
  import { isolated } from "../../ui/names";
  import Actions from "../../ui/page/Actions.svelte";
  import Columns from "../../ui/page/Columns.svelte";
  import Failure from "../../ui/page/Failure.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Rows from "../../ui/page/Rows.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import { paceName, progressOf } from "../slow/words";
  import Challenge from "./Challenge.svelte";
  import FriendList from "./FriendList.svelte";
  import OpenedLink from "./OpenedLink.svelte";
  import OwnLink from "./OwnLink.svelte";

  const code = $derived(router.path.match(/^\/friends\/([0-9a-f]{1,32})/)?.[1]);
  const { requests, asked, offers } = $derived(inbox.contents);

  /** Null is for a game by link. */
  let challenging = $state.raw<Friend | null | undefined>();
  let sharing = $state(false);

  const attempt = new Attempt();
  const answer = (method: "PUT" | "DELETE", id: string) =>
    attempt.make(() => request(method, `/friends/${id}`));

  function headingOf(offer: Offer): string {
    const [host] = offer.people;
    if (host.id !== me.guest?.id) return `From ${isolated(host.name)}`;
    return progressOf(offer) || "Your link, not yet accepted";
  }
</script>

<Page title="Friends">
  <Columns>
    {#snippet left()}
      {#if code}{#key code}<OpenedLink {code} />{/key}{/if}
      {#if requests.length || asked.length}
        <Sheet title="Asked to be friends">
          <Rows label="Requests">
            {#each requests as { id, name } (id)}
              <li>
                <p><b><bdi>{name}</bdi></b> <small>Asks to be your friend</small></p>
                <Button
                  tone="gold"
                  aria-label="Accept {name}"
                  busy={attempt.busy}
                  onclick={() => answer("PUT", id)}
                >
                  Accept
                </Button>
                <Button
                  aria-label="Decline {name}"
                  busy={attempt.busy}
                  onclick={() => answer("DELETE", id)}
                >
                  Decline
                </Button>
              </li>
            {/each}
            {#each asked as { id, name } (id)}
              <li>
                <p><b><bdi>{name}</bdi></b> <small>Has yet to answer you</small></p>
                <Button
                  aria-label="Withdraw {name}"
                  busy={attempt.busy}
                  onclick={() => answer("DELETE", id)}
                >
                  Withdraw
                </Button>
              </li>
            {/each}
          </Rows>
          <Failure {attempt} />
        </Sheet>
      {/if}
      <Sheet title="Your friends">
        <FriendList onchallenge={(friend) => (challenging = friend)} />
        <Actions>
          <Button icon="plus" onclick={() => (sharing = true)}>Add a friend</Button>
        </Actions>
      </Sheet>
    {/snippet}
    {#snippet right()}
      <Sheet title="Slow games">
        <p>Each of you moves when it suits you, over days. Anyone can join by a link.</p>
        <Actions>
          <Button tone="gold" icon="link" onclick={() => (challenging = null)}>
            Start a slow game
          </Button>
        </Actions>
        {#if offers.length}
          <Rows label="Invitations">
            {#each offers as offer (offer.code)}
              <li>
                <p>
                  <b>{headingOf(offer)}</b>
                  <small>{choiceName(offer.terms)} · {paceName(offer.days)}</small>
                </p>
                <Button
                  aria-label="Open: {headingOf(offer)}"
                  onclick={() => router.go(`/offer/${offer.code}`)}
                >
                  Open
                </Button>
              </li>
            {/each}
          </Rows>
        {/if}
      </Sheet>
      <Sheet title="Your own">
        <Actions>
          <Button icon="statistics" onclick={() => router.go("/ratings")}>Ratings</Button>
          <Button icon="folder" onclick={() => router.go("/data")}>Keep your games safe</Button>
        </Actions>
      </Sheet>
    {/snippet}
  </Columns>
</Page>

{#if challenging !== undefined}
  <Challenge friend={challenging} onclose={() => (challenging = undefined)} />
{:else if sharing}
  <OwnLink onclose={() => (sharing = false)} />
{/if}
