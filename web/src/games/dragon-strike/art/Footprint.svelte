<!-- @component A boot print that points up, about 22 long and centred on 0, 0. -->
<script lang="ts"></script>

<path d="M-3.5 3C-8-15 8-15 3.5 3ZM-3.5 5.5h7C4 13-4 13-3.5 5.5Z" stroke="none" />
