// Written by scripts/cards/winnable-deals.mjs.
export const WINNABLE: Record<string, string> = {
  'suits-1':
    '///////////////////////////////////////////////////////////////////////////9///////9////////v/////////f/7////////////////3////////////////7///////////////3///////////////////////////////7/////////////',
  'suits-2':
    '///r/////7/v//////9/7/++//3v//////+/n//7//3+//////7+////f////5f38/+/7////t//v9/////9/tvf///7/9/2f/9////v7/9939/86v///v7f///8/vv//z/+X+f///799////9+//+/vv/+j3f3v',
  'suits-4':
    'UP+jH7fnJIbcXR+4vc4/x8N+cVU7eSAjdOiLVnu3n33lJMOvOaoeC/dJKtWvxZB01xOpAfJgqsv1rR71SK6pooOeC17g/G/ztckx/tYo5up071nS70rvQAjb/B9yjhXIYbrsZCUMeyFoV5ld78k+69yNaxaodXXoR6Z++4k7Sv5Srz97JoPhOYBIgxJfqw9+SrHjd/F6L50/w/LIz1XSvXSZR7Mbr4Ha9ECGqAzUw8ui8ZJw',
};
