<!-- @component Two empty chairs and a pot of tea, drawn in chalk, 2:1. -->
<script lang="ts">
  import Picture from "../../../art/Picture.svelte";
</script>

<Picture viewBox="-120 -62 240 120">
  <g fill="none" stroke="#f6ecd3" stroke-width="2.2" opacity="0.85">
    <path d="M-50 2H50V8H-50ZM-5 8Q-9 22 -3 38L-20 52M5 8Q9 22 3 38L20 52" />
    {#each [-1, 1] as side (side)}
      <g transform="scale({side} 1)">
        <path
          d="M60 20H96M60 25H96M60 20V25M104 -34Q96 -6 96 25L101 52M64 25L61 52M63 40H98"
          stroke={side < 0 ? "#9ccaff" : "#ffa898"}
        />
        <path d="M28 -10H40V-3Q39 2 34 2Q29 2 28 -3ZM40 -8Q47 -7 40 -2" />
        <path d="M34 -16Q30 -21 34 -25Q38 -29 34 -34" opacity="0.6" />
      </g>
    {/each}
    <path
      d="M-8 2C-20 -8 -12 -21 0 -21C12 -21 20 -8 8 2M-7 -17H7M0 -21V-25M13 -9Q19 -10 21 -19M-12 -15C-24 -19 -24 -3 -13 -5"
      stroke="#ffd970"
    />
    <path d="M-116 54H116" stroke-dasharray="40 5 12 6" opacity="0.5" />
  </g>
</Picture>
