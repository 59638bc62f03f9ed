"""What the mascots say. Every cue is something that the whole table has seen."""

from enum import Enum, auto

from okey.i18n import N_


class Cue(Enum):
    DEALT = auto()
    I_TOOK = auto()
    MINE_TAKEN = auto()
    OKEY_THROWN = auto()
    I_SHOWED = auto()
    THEY_SHOWED = auto()
    STOCK_LOW = auto()
    NEAR_ZERO = auto()
    I_FINISHED = auto()
    THEY_FINISHED = auto()
    PAIRS_FINISH = auto()
    NO_WINNER = auto()
    I_OPENED = auto()
    THEY_OPENED = auto()
    PENALTY = auto()
    POKED = auto()


LINES: dict[str, dict[Cue, tuple[str, ...]]] = {
    "hops": {
        Cue.DEALT: (
            N_("Welcome to the pond, friends!"),
            N_("Fresh tiles and fresh tea."),
            N_("Good luck, everyone!"),
            N_("A new hand. Anything can happen!"),
            N_("Mind the okey: it has a gold rim."),
            N_("Is everyone comfortable?"),
            N_("I love that clicking sound."),
            N_("May your gaps be filled!"),
        ),
        Cue.I_TOOK: (
            N_("Thank you kindly!"),
            N_("Ooh, may I?"),
            N_("That one can hop over here."),
            N_("How generous of you!"),
            N_("I'll give it a good home."),
            N_("Don't mind if I do."),
            N_("Too good to leave lying there."),
            N_("A gift! You shouldn't have."),
            N_("Ribbit! Mine."),
            N_("I'll pour you some tea for that."),
        ),
        Cue.MINE_TAKEN: (
            N_("Enjoy it, my friend!"),
            N_("Oh! You wanted that one?"),
            N_("Glad to be of help."),
            N_("A host should share."),
            N_("Well spotted!"),
            N_("Look after it for me."),
            N_("Hmm, I shall remember that."),
            N_("That one's on the house."),
        ),
        Cue.OKEY_THROWN: (
            N_("My lily pads! That's the okey!"),
            N_("I nearly spilled my tea!"),
            N_("An okey on the pile? Goodness!"),
        ),
        Cue.I_SHOWED: (
            N_("Look, the indicator's twin!"),
            N_("Snap! I have the other one."),
            N_("A little show to begin with."),
            N_("Found its twin. Sorry, friends!"),
        ),
        Cue.THEY_SHOWED: (
            N_("Sharp eyes!"),
            N_("A fine show."),
            N_("One point gone already!"),
            N_("Well noticed, well noticed."),
        ),
        Cue.STOCK_LOW: (
            N_("Only a few tiles left to draw!"),
            N_("The stock is nearly gone."),
            N_("Last tiles, everyone!"),
        ),
        Cue.NEAR_ZERO: (
            N_("I'm down to my last lily pad."),
            N_("Deep breath, Hops."),
            N_("My points have hopped away!"),
        ),
        Cue.I_FINISHED: (
            N_("Okey! Hop, hop, hooray!"),
            N_("All in sets. Lovely!"),
            N_("That's my hand, friends!"),
            N_("And… finished! Tea, anyone?"),
            N_("Every tile in its place!"),
            N_("What a leap!"),
        ),
        Cue.THEY_FINISHED: (
            N_("Beautifully played!"),
            N_("Bravo! What a rack."),
            N_("Now that's how it's done."),
            N_("Health to your hands!"),
            N_("A fine finish, my friend."),
            N_("I must clap for that one."),
        ),
        Cue.PAIRS_FINISH: (
            N_("Two by two, all the way!"),
            N_("All pairs! That takes nerve."),
        ),
        Cue.NO_WINNER: (
            N_("Nobody wins? More tea, then."),
            N_("The pond keeps that one."),
        ),
        Cue.I_OPENED: (
            N_("Sets on the table, friends!"),
            N_("I'm open! Mind the tea."),
            N_("Here they come, all in a row."),
            N_("Room for a few tiles?"),
        ),
        Cue.THEY_OPENED: (
            N_("A handsome opening!"),
            N_("Well counted!"),
            N_("Now we're playing!"),
        ),
        Cue.PENALTY: (
            N_("Ouch! That one fitted."),
            N_("Oh dear, a hundred and one."),
        ),
        Cue.POKED: (
            N_("Ribbit!"),
            N_("Hee hee, that tickles!"),
            N_("Yes, my friend?"),
            N_("Careful, I'm slippery."),
            N_("Would you like some tea?"),
            N_("I'm all ears. Somewhere."),
            N_("Croak! Pardon me."),
            N_("You're doing splendidly."),
        ),
    },
    "pip": {
        Cue.DEALT: (
            N_("New tiles! New tiles!"),
            N_("Pairs, pairs, please be pairs!"),
            N_("Ready! I was born ready!"),
            N_("Go, go, go!"),
            N_("This is my hand. I can feel it!"),
            N_("Ooh, they're all so shiny!"),
            N_("Is it my turn yet?"),
            N_("I could play all day!"),
        ),
        Cue.I_TOOK: (
            N_("Mine! Mine, mine!"),
            N_("Ooh, ooh, that one!"),
            N_("Yoink!"),
            N_("Thanks a bunch!"),
            N_("Got it! Peep!"),
            N_("Come to Pip!"),
            N_("Quick as a splash!"),
            N_("I saw it first!"),
            N_("Yes, please!"),
            N_("Snap it up!"),
        ),
        Cue.MINE_TAKEN: (
            N_("Hey! I was only resting that!"),
            N_("Oops. Did I help you?"),
            N_("Wait, can I have it back?"),
            N_("Oh, feathers!"),
            N_("You like my tiles? Really?"),
            N_("Eep! That was quick!"),
            N_("Bye-bye, little tile!"),
            N_("What are you making? Tell me!"),
        ),
        Cue.OKEY_THROWN: (
            N_("The okey! THE OKEY!"),
            N_("Quack?! That's the wild one!"),
            N_("Did everyone see that?!"),
        ),
        Cue.I_SHOWED: (
            N_("Twins! Look, look!"),
            N_("It's a pair with the indicator!"),
            N_("Me! I've got it! See?"),
            N_("Show time!"),
        ),
        Cue.THEY_SHOWED: (
            N_("Aww, already?"),
            N_("Hey, I liked that point!"),
            N_("Ooh, twins! Lucky!"),
            N_("But we only just started!"),
        ),
        Cue.STOCK_LOW: (
            N_("We're running out! Hurry!"),
            N_("The stock's so tiny now!"),
            N_("Quick, quick, quick!"),
        ),
        Cue.NEAR_ZERO: (
            N_("Eep! Where did my points go?"),
            N_("I'm not worried. Are you worried?"),
            N_("Paddle, Pip, paddle!"),
        ),
        Cue.I_FINISHED: (
            N_("I did it! I did it!"),
            N_("Okey! Peep peep peep!"),
            N_("Look at my rack! Look!"),
            N_("Wheee! Again, again!"),
            N_("Fastest duck on the pond!"),
            N_("Ta-daa!"),
        ),
        Cue.THEY_FINISHED: (
            N_("What? Already?!"),
            N_("Aww, feathers."),
            N_("Wow! Teach me that!"),
            N_("Next one's mine!"),
            N_("I blinked and missed it!"),
            N_("No fair! Well… fair."),
        ),
        Cue.PAIRS_FINISH: (
            N_("PAIRS! My favourite!"),
            N_("So many twins! I might faint!"),
        ),
        Cue.NO_WINNER: (
            N_("That's it? Nobody?"),
            N_("Again! Deal again!"),
        ),
        Cue.I_OPENED: (
            N_("Open! I'm open! Look!"),
            N_("Tiles away!"),
            N_("Splash! There they go!"),
            N_("I counted them twice!"),
        ),
        Cue.THEY_OPENED: (
            N_("Whoa, so many tiles!"),
            N_("Hey, wait for me!"),
            N_("Already? Eep!"),
        ),
        Cue.PENALTY: (
            N_("A hundred and one?! Eep!"),
            N_("But that one FITS!"),
        ),
        Cue.POKED: (
            N_("Peep!"),
            N_("Hey, my fluff!"),
            N_("Do it again!"),
            N_("Tag! You're it!"),
            N_("I wasn't asleep!"),
            N_("Quack! I mean, hello!"),
            N_("Did you bring bread?"),
            N_("Two pokes make a pair!"),
        ),
    },
    "shelly": {
        Cue.DEALT: (
            N_("A hundred and six tiles. I checked."),
            N_("No need to rush."),
            N_("Let the counting begin."),
            N_("Wake me when it's my turn."),
            N_("I have seen this deal before."),
            N_("Slow and steady, as ever."),
            N_("Ah. Tiles."),
            N_("I was winning at this before you hatched."),
        ),
        Cue.I_TOOK: (
            N_("As I calculated."),
            N_("How careless. Thank you."),
            N_("I'll take that. Slowly."),
            N_("One more for the collection."),
            N_("Most obliging."),
            N_("That will do."),
            N_("Waste not, want not."),
            N_("Noted. And taken."),
            N_("Good things come to turtles."),
            N_("If you insist."),
        ),
        Cue.MINE_TAKEN: (
            N_("Interesting. I'll note that."),
            N_("So that's what you collect."),
            N_("Hm. A miscalculation."),
            N_("I had finished with it anyway."),
            N_("You're welcome. I suppose."),
            N_("That tells me plenty."),
            N_("I shall adjust my sums."),
            N_("Bold of you."),
        ),
        Cue.OKEY_THROWN: (
            N_("An okey. On the pile. Well."),
            N_("In ninety years I never…"),
            N_("Let me clean my glasses."),
        ),
        Cue.I_SHOWED: (
            N_("The twin. One point each, please."),
            N_("I believe this matches."),
            N_("A small tax, if you would."),
            N_("Kindly observe."),
        ),
        Cue.THEY_SHOWED: (
            N_("One point. I'll survive."),
            N_("Duly subtracted."),
            N_("The odds were one in seven."),
            N_("Hm. Punctual."),
        ),
        Cue.STOCK_LOW: (
            N_("The stock is low. I counted."),
            N_("Few tiles remain. Choose well."),
            N_("Even I would hurry now."),
        ),
        Cue.NEAR_ZERO: (
            N_("I can count my points on one foot."),
            N_("My shell looks very inviting."),
            N_("This is statistically rude."),
        ),
        Cue.I_FINISHED: (
            N_("Finished. Do keep up."),
            N_("Slow and steady. You know the rest."),
            N_("Precisely as planned."),
            N_("The sums never lie."),
            N_("Okey. I shall now smile."),
            N_("There. All tidy."),
        ),
        Cue.THEY_FINISHED: (
            N_("I'll be in my shell."),
            N_("Hm. Adequate."),
            N_("I demand a recount."),
            N_("Haste. It works, sometimes."),
            N_("Well played. Don't gloat."),
            N_("That was not in my sums."),
        ),
        Cue.PAIRS_FINISH: (
            N_("All pairs. How extravagant."),
            N_("Pairs. Against all my arithmetic."),
        ),
        Cue.NO_WINNER: (
            N_("No winner. How restful."),
            N_("A draw. My kind of pace."),
        ),
        Cue.I_OPENED: (
            N_("Open. You may check my sums."),
            N_("Behold: arithmetic."),
            N_("I shall unpack a little."),
            N_("A modest opening."),
        ),
        Cue.THEY_OPENED: (
            N_("The sum is correct. I checked."),
            N_("Hm. An opening."),
            N_("In a hurry, are we?"),
        ),
        Cue.PENALTY: (
            N_("That fitted. A hundred and one."),
            N_("An expensive throw. Noted."),
        ),
        Cue.POKED: (
            N_("I was counting."),
            N_("Yes?"),
            N_("Knock on the shell next time."),
            N_("…Now I must start again."),
            N_("I felt that. Eventually."),
            N_("Do you mind?"),
            N_("Forty-one, forty-two… bother."),
            N_("I am moving as fast as I like."),
        ),
    },
}
