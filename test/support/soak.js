/** Whether `npm run soak` is running the test, which then repeats itself at full length. */
export const IS_SOAK = !!process.env.PARLOUR_SOAK;
