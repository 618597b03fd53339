<!-- @component A friendly skunk holding out a daisy, 1:1. -->
<script lang="ts">
  import { LEAF, mirrored, upTo } from "../draw";
  import Picture from "../Picture.svelte";

  const [FUR, WHITE] = ["#3b3539", "#fffaf0"];
</script>

<Picture viewBox="0 0 240 240">
  <ellipse cx="116" cy="229" rx="88" ry="8" fill="#170a03" opacity="0.2" />
  <g stroke="#191315" stroke-width="2.2" fill={FUR}>
    <path
      d="M118 222C176 228 208 192 208 150L215 155C218 132 210 114 204 100C214 104 222 100 226 94L230 100C244 50 214 10 172 10C128 10 108 48 116 84C122 112 150 136 142 166C138 180 128 186 116 188Z"
    />
    <path
      d="M134 208C180 198 188 164 180 134C172 104 160 84 176 70C190 58 212 66 222 84C226 48 204 24 174 25C142 26 130 56 138 84C146 112 168 138 162 168C158 188 148 200 134 208Z"
      fill={WHITE}
      stroke="none"
    />
    <path d="M204 100C192 94 188 86 192 78" fill="none" />
    <g transform="translate(86 112)">
      <path d={mirrored("M0 26L26 30C44 52 54 84 42 104Q30 114 0 114")} />
      <ellipse cy="82" rx="24" ry="28" fill={WHITE} stroke="none" />
      {#each [-1, 1] as side (side)}
        <g transform="scale({side} 1)">
          <ellipse cx="32" cy="109" rx="18" ry="10" />
          <path d="M38 117V112M30 118V113" />
          <circle cx="40" cy="-38" r="15" />
          <circle cx="41" cy="-39" r="8" fill="#e0a0a0" stroke="none" />
        </g>
      {/each}
      <path d={mirrored("M0 -62L6 -52L15 -57L14 -47L0 -40")} stroke-width="4.4" />
      <path d={mirrored("M0 -48C28 -48 46 -32 51 -8L62 4L55 7L60 17L50 19C40 36 20 42 0 42")} />
      <g stroke="none">
        <path
          d={mirrored(
            "M0 -62L6 -52L15 -57L14 -47C8 -34 4 -18 5 -2C10 6 30 8 30 22C28 36 12 40 0 40",
          )}
          fill={WHITE}
        />
        {#each [-22, 22] as x (x)}
          <ellipse cx={x} cy="-8" rx="10.5" ry="12" fill={WHITE} />
          <circle cx={x * 0.94} cy="-7" r="8" fill="#191315" />
          <circle cx={x * 0.94 - 2.6} cy="-10.5" r="2.8" fill="#fff" />
          <ellipse cx={x * 1.8} cy="13" rx="8" ry="5" fill="#e8807a" opacity="0.7" />
        {/each}
        <path d="M-8 27Q0 42 8 27L0 23Z" fill="#c9524c" />
      </g>
      <path d={mirrored("M0 8Q9 8 8 12Q5 18 0 18")} fill="#191315" />
      <path d={mirrored("M0 18L0 23Q9 31 17 21")} fill="none" />
      <path d={mirrored("M15 -27Q23 -32 31 -25")} fill="none" stroke="#a59ca0" stroke-width="2.6" />
      <path d="M-34 76Q-54 60 -60 34" fill="none" stroke="#5c9445" stroke-width="3.5" />
      <path
        d="M-24 46C-36 48 -54 56 -50 66C-46 74 -30 68 -20 62M36 54C30 62 14 62 14 72C16 82 36 78 44 70"
      />
      <g transform="translate(-62 28)" stroke="#a8946f" stroke-width="1">
        {#each upTo(10) as i (i)}<path d={LEAF} transform="rotate({36 * i})" fill={WHITE} />{/each}
        <circle r="6.5" fill="#f0b63a" />
      </g>
    </g>
  </g>
</Picture>
