import { bank } from '../mechanics/lists.ts';

/** A line with a warning is suspicious, and one without is not. */
export const MAIL_LINES = bank<[part: string, text: string, warning?: string]>(`
  Subject|Our news for this month
  Subject|New opening hours
  Subject|Thank you for your visit
  Subject|What is coming next season
  Subject|A note for our members
  Subject|Some tips from our team
  Subject|This week’s update
  Subject|URGENT!!! Act in the next 10 minutes|rushes you
  Subject|You have WON a free phone!|offers a prize out of nowhere
  Subject|FINAL WARNING: open this now|tries to scare you
  Subject|Claim your secret cash reward|offers money out of nowhere
  Subject|Your account dies at midnight|tries to scare you
  Subject|Only YOU were picked for this gift|is too good to be true
  Subject|Hurry! Your last chance ends in seconds|rushes you
  Message|We now close at six on Fridays.
  Message|Our summer events are listed on our site.
  Message|We have added a page of common questions.
  Message|Our front desk has moved to the ground floor.
  Message|We will be shut on Monday for painting.
  Message|Photos from the open day are now on show.
  Message|Our team has two new helpers this month.
  Message|You won a contest that you never entered.|promises an impossible prize
  Message|Pay today or the police will be called.|threatens you
  Message|A stranger has left you a million dollars.|is too good to be true
  Message|We will delete all your files within the hour.|threatens you
  Message|Do not tell any grown-up about this message.|asks for secrecy
  Message|Send us ten dollars and get a hundred back.|promises easy money
  Message|We spotted 37 viruses on your computer from here.|invents a scare
  Ending|You do not need to do anything.
  Ending|Ask at our desk if you have questions.
  Ending|We hope to see you again soon.
  Ending|Remember: we never ask for your password.
  Ending|You can turn these emails off in our app.
  Ending|Have a lovely weekend.
  Ending|Thank you for reading.
  Ending|Reply with your password.|asks for a password
  Ending|Buy gift cards and send us the numbers.|asks for gift cards
  Ending|Run the attached file, prize.exe.|wants you to run a program
  Ending|Tell us the sign-in code sent to your phone.|asks for a sign-in code
  Ending|Send a photo of a parent’s bank card.|asks for card details
  Ending|Turn off your virus checker first.|wants your guard down
  Ending|Reply with your home address and birthday.|asks for personal details
`);
