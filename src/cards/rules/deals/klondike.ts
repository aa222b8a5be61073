// Written by scripts/cards/winnable-deals.mjs.
export const WINNABLE: Record<string, string> = {
  'standard-1':
    '33//93/d93//+v//////f/vP/+/3P3+//////3////0/f3//97+/f3/97nq////9/f7///fvu//v/79/+/1//93/3///f6v//v/////6/fv///d1/e+///9//v9vv//6+//f/////v///vfb9/////////7//7/f/v77////f///9////3///7f/f337/9/Z////////f3/////r3//9///b///f9f81/+3/vf//13/7tf/9/6///////f/3+f79/f/+7/m/39///3X////v///v7/v3///v3/m////33//+9v3///////vzv/v//////9e933/9/y+nv+////9v//7////79///////+///93//z/nu//df9///777//f2/v3//////y3/////7',
  'standard-3':
    'VX//t37Z93/3ePfd///9f/vN2m/nPxu/797/33//v/0fe3/31J27P3v97nq9///93f78//fvu/3rv7c/+/15/13/T+f/fynf/v+u/7+4zfv//5V1ee+///8y9v5vvfP6+/fb/f+//v/3/vbb95/////v887/v73f9v7b+//3fr//9/++Pz/+dzdvP337/d/R/+//e/ufX3//7v/r1u/9vf+T/43f9f019+1/mf/313u7tdvo+46/9/+/+f738b59nfP+79m+39/ff3X78/7vj6fv7/P3/73v3nm+v//XX/v61v3//+f/8/Pzv7v9/++/e8Q93n+5/y+nvw79/7cnu7b//v/59f/3f///+/9/9z7/z7nu/fdf9L//7L7/XP2fr39v/n/3y3v//+/ozfv7f/9/e+/X1z7/f8P/f/Ld79///P9799///+1/zv3/v//L7/z/f7f/+/V//vv3',
  'vegas-1':
    'CAQAIwQAhkCCAAAAAgCCABhACAABAAICAIQIAGEYCIgCAAgBQRAQCADAKAICARAAARRgAAAAAAAKCIAACAAAEAwACAUoAIAISAAQxAiQgBAAAAQBIACAAAoAAABgiAACgGQCAEAAAOAQSAEAAg4BCNBA4AgAAAAQQAAABQAgEADAAAQsBABAAQAMAAAIQYAQACACAAACAAAAIAAAkIABBCAAEgIABIIQAEAUGQpAAQBwAAEEAoACQAAEABAQKISglDAaAAAAAAkAAAAgABCMCAQgAACgoKAJAEiGDAAAghBoAoSSCBAAEJAAgaIgCQC4OQAAAAAQUA4hAgIACQEAIiSGAAoABAFAQAEBAgEAACRoQAAAAYAIIAAACAABWAAgASAAgAAISAAAAkAAAQIJAABAAABAACCAQsAAAAIEAAEQCBQCAECLBAAAEAQCAANABACYAAAIAPRAWAAA',
  'vegas-3':
    'VX+0o2zY1lLMeIYdwu85H1lMmkHiKxumRsR/31vbPrkXa3u3VJEzN0LsbHKstf6tnfb03zRHGdTLv5Y+iW153EyrSmV4cgnduMyu7xi4wFO5/ZRgJCmz/ZsS9uZjrPN6+fZLNV+b+q9zzuTLpo9lv/VNYc5fhbiV5ryaGR13Hq/P0/WsPx96FxNuDy1K7Z3R8e++E/MSHXuVLu1I0s3ZvX8R/4kbxfQxsmAdiTvX0jm5ldqo',
};
