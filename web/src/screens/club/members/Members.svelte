<!-- @component One's own membership, and for an organiser everyone's, and the club's name. -->
<script lang="ts">
  import type { Club, ClubMember } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import { isolated } from "../../../ui/names";
  import Actions from "../../../ui/page/Actions.svelte";
  import Page from "../../../ui/page/Page.svelte";
  import Rows from "../../../ui/page/Rows.svelte";
  import Sheet from "../../../ui/page/Sheet.svelte";
  import { router } from "../../../ui/router.svelte";
  import { listed, plural } from "../../../ui/words";
  import Field from "../parts/Field.svelte";
  import FormDialog from "../parts/FormDialog.svelte";
  import { ClubAttempt, type Visit } from "../visit.svelte";
  import AddMember from "./AddMember.svelte";
  import EditMember from "./EditMember.svelte";
  import { byName } from "./order";

  const { visit, club }: { visit: Visit; club: Club } = $props();

  const attempt = new ClubAttempt(() => visit);
  let editing = $state.raw<ClubMember | null>(null);
  let open = $state<"own" | "club" | "leave" | "delete" | null>(null);
  let name = $state("");
  const onclose = () => (open = null);

  async function remove(path: string): Promise<boolean> {
    const isDone = await attempt.send("DELETE", path);
    if (isDone) router.go("/clubs", { replace: true });
    return isDone;
  }
</script>

<Page title="Members" back={visit.address} width={34}>
  {#if visit.isOrganiser}
    <Sheet title={plural(club.members.length, "member")}>
      <AddMember {visit} />
      <Rows label="Members">
        {#each byName(club.members) as member (member.id)}
          <li>
            <p>
              <b><bdi>{member.name}</bdi></b>
              <small>
                {member.is_organiser ? "Organiser" : member.has_phone ? "" : "No phone"}
              </small>
            </p>
            <Button aria-label="Edit {member.name}" onclick={() => (editing = member)}>Edit</Button>
          </li>
        {/each}
      </Rows>
    </Sheet>
  {/if}
  <Sheet title={isolated(club.name)}>
    <p>
      You are <b><bdi>{club.you!.name}</bdi></b> here. The club is run by
      {listed(club.organisers.map(isolated))}.
    </p>
    <Actions>
      <Button onclick={() => ([open, name] = ["own", club.you!.name])}>Change your name</Button>
      <Button onclick={() => (open = "leave")}>Leave the club</Button>
      {#if visit.isOrganiser}
        <Button onclick={() => ([open, name] = ["club", club.name])}>Rename the club</Button>
        <Button onclick={() => (open = "delete")}>Delete the club</Button>
      {/if}
    </Actions>
  </Sheet>
</Page>

{#if editing}
  <EditMember {visit} member={editing} onclose={() => (editing = null)} />
{:else if open === "own"}
  <FormDialog
    title="Your name"
    action="Save"
    {attempt}
    onsubmit={() => attempt.send("PUT", "/membership", { name })}
    {onclose}
  >
    <Field label="Your name in the club" bind:value={name} />
  </FormDialog>
{:else if open === "club"}
  <FormDialog
    title="Rename"
    action="Save"
    {attempt}
    onsubmit={() => attempt.send("PATCH", "", { name })}
    {onclose}
  >
    <Field label="The club’s name" bind:value={name} />
  </FormDialog>
{:else if open === "leave"}
  <FormDialog
    title="Leave the club?"
    action="Leave"
    tone="red"
    {attempt}
    onsubmit={() => remove("/membership")}
    {onclose}
  >
    <p>Your results will stand. You will need the club’s link to join again.</p>
  </FormDialog>
{:else if open === "delete"}
  <FormDialog
    title="Delete the club?"
    action="Delete it all"
    tone="red"
    {attempt}
    onsubmit={() => remove("")}
    {onclose}
  >
    <p>
      All its members and results go, for everyone and for good. Season can save them as a file
      first.
    </p>
  </FormDialog>
{/if}
