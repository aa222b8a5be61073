// Written by scripts/cards/winnable-deals.mjs.
export const WINNABLE: Record<string, string> = {
  standard:
    'r1/3l///2Xvs///v3//P+f9//b3/df1/v/n+bf///vw/ff////49v3yWe9n//b337/f/X9/Vd/J957+37//2/Nf3//r8//f//d////+d//317/+/7f23/T93/f/////v3/u//7t/v++/7///5+/33/x/b9fX/6/W+9fu9/+/f3//7n/41847+3e0b/9///7/5/3795ln',
};
