"""Who sits across the table, and what they say."""

import random
from enum import Enum, auto

from play.run.content.bosses import BOSSES, QUILL


class Cue(Enum):
    ENTRANCE = auto()
    PLAYER_WON = auto()
    BIG_WIN = auto()
    PLAYER_LOST = auto()
    SLEIGHT = auto()
    UNSEEN = auto()
    """The player got away with a risk."""
    CAUGHT = auto()
    RULE = auto()
    """The speaker's rule has just bitten."""
    LAST_ROUND = auto()


DEALER = "dealer"
_BOSSES = BOSSES | {QUILL.id: QUILL}

LINES: dict[str, dict[Cue, tuple[str, ...]]] = {
    DEALER: {
        Cue.ENTRANCE: (
            "Sit. Gold on the cloth, and hands where I can see them.",
            "Evening. The dice are honest and so am I. That leaves you.",
            "Twenty years at this table, and I have blinked twice.",
        ),
        Cue.PLAYER_WON: ("Yours.", "The house pays.", "Take it before I count again.", "Nicely thrown."),
        Cue.BIG_WIN: ("I'll need the other cash box.", "That comes out of my wages.", "Well. Well, well."),
        Cue.PLAYER_LOST: ("Mine.", "The house thanks you.", "It happens. Mostly to you.", "Next bet."),
        Cue.SLEIGHT: ("Draughty in here.", "Lively die, that one.", "This table never was level."),
        Cue.UNSEEN: ("Did that just...? No.", "Smoke in my eye.", "I could have sworn that was lower."),
        Cue.CAUGHT: ("Hand. Off. The die.", "I saw that. So did the cat.", "Not at my table."),
        Cue.RULE: ("House rules.", "It's chalked on the board.", "I don't write them. I enjoy them."),
        Cue.LAST_ROUND: ("Last throw. I hear birds.", "One candle left.", "Last bets, please."),
    },
    "taxman": {
        Cue.ENTRANCE: (
            "Good evening. I am here about your luck. It appears to be undeclared.",
            "Do carry on. Four parts for you, and one for the scissors.",
        ),
        Cue.PLAYER_WON: (
            "Income! How thrilling.",
            "I shall need that in triplicate.",
            "Noted, dated, filed.",
        ),
        Cue.BIG_WIN: ("Oh, that is a whole new bracket.", "I must send for the large scissors."),
        Cue.PLAYER_LOST: (
            "Losses are not deductible.",
            "Nothing to declare, then.",
            "A fifth of nothing. How dull.",
        ),
        Cue.SLEIGHT: ("Is that a business expense?", "There is a form for that."),
        Cue.UNSEEN: ("A rounding error, I expect.", "Hm. The columns do add up."),
        Cue.CAUGHT: ("Evasion! Oh, happy day.", "Consider yourself audited."),
        Cue.RULE: ("Snip.", "One fifth. You will hardly feel it.", "The Crown thanks you."),
        Cue.LAST_ROUND: ("The books close shortly.", "Final demand."),
    },
    "sexton": {
        Cue.ENTRANCE: (
            "Don't mind me. I ring the dawn in early. I've a hole to finish.",
            "Evening. About five foot nine, are you? No reason.",
        ),
        Cue.PLAYER_WON: ("Can't take it with you.", "That'll buy a nice headstone.", "Enjoy it. Briefly."),
        Cue.BIG_WIN: ("Oak, then. With brass handles.", "Enough to wake my regulars."),
        Cue.PLAYER_LOST: ("Ashes to ashes.", "Down it goes. They all do.", "I'll say a few words."),
        Cue.SLEIGHT: ("Let them lie, I always say.", "Restless bones, those."),
        Cue.UNSEEN: ("Thought it moved. They do, sometimes.", "Only the ground settling."),
        Cue.CAUGHT: ("What's laid down stays down.", "Dug that one yourself, didn't you?"),
        Cue.RULE: ("It's later than you think.", "One candle fewer. Saves wax."),
        Cue.LAST_ROUND: ("I've my hand on the bell.", "Any last words?"),
    },
    "witchfinder": {
        Cue.ENTRANCE: (
            "I smell brimstone at this table. No die shall turn but by the hand of Providence.",
            "I have tried eleven dice for witchcraft. All eleven confessed.",
        ),
        Cue.PLAYER_WON: ("Unnatural.", "And who taught thee that?", "The wicked do prosper. For a time."),
        Cue.BIG_WIN: ("Sorcery! Fetch the ducking stool!", "No honest soul is so lucky."),
        Cue.PLAYER_LOST: ("Judgement!", "Thy familiar has forsaken thee.", "Repent, and bet again."),
        Cue.SLEIGHT: ("That die twitched. It is possessed.", "I mark thy fingers."),
        Cue.UNSEEN: ("A cold wind. Something passed.", "I shall find it out. I always do."),
        Cue.CAUGHT: ("Witch! I knew it by the thumbs!", "Confess! No, too late."),
        Cue.RULE: ("As it fell, so shall it lie.", "Turn it not, sinner."),
        Cue.LAST_ROUND: ("The kindling is stacked.", "Pray, if thou knowest how."),
    },
    "duchess": {
        Cue.ENTRANCE: (
            "So this is a tavern. How sticky. Do bet properly, I cannot see small coins.",
            "One plays for everything, darling, or one stays at home with the spaniels.",
        ),
        Cue.PLAYER_WON: ("How very forward of you.", "Keep it. It has been touched.", "Oh, it can count!"),
        Cue.BIG_WIN: ("That was the summer house!", "My salts. Somebody, my salts!"),
        Cue.PLAYER_LOST: (
            "Was that all of it? How sweet.",
            "Simply ask your father for more.",
            "Oh, bravo. Again!",
        ),
        Cue.SLEIGHT: ("Must you fidget?", "The Duke did that. The late Duke."),
        Cue.UNSEEN: ("I was admiring my ring. What?", "Did something common happen?"),
        Cue.CAUGHT: ("Cheating! And so badly!", "I have had footmen shot for less."),
        Cue.RULE: (
            "More, darling. More than that.",
            "I tip more than that.",
            "Three quarters, or it isn't fun.",
        ),
        Cue.LAST_ROUND: ("My carriage is yawning.", "One more, and do make it tragic."),
    },
    "miser": {
        Cue.ENTRANCE: (
            "Who lit all these candles? Small bets, now. Big ones wear out the cloth.",
            "I brought my own chair and my own crust. Don't look at the sack.",
        ),
        Cue.PLAYER_WON: ("Not that one! That's my favourite!", "I had that coin from a pup.", "Ow. Ow. Ow."),
        Cue.BIG_WIN: ("I shall have to sell the crust!", "Ruined! Down to my last nine sacks!"),
        Cue.PLAYER_LOST: (
            "Come to Papa, little ones.",
            "Mine. Mine. Also mine.",
            "In the sack, in the warm.",
        ),
        Cue.SLEIGHT: ("Don't rub it, you'll wear the pips.", "Was that free? It looked free."),
        Cue.UNSEEN: ("Eh? I only use one eye. It's cheaper.", "Too dark to see. Good."),
        Cue.CAUGHT: ("Thief! Thief! Count everything!", "I heard that. I hear every penny."),
        Cue.RULE: ("Too much! Put some back!", "An eighth, and that's reckless."),
        Cue.LAST_ROUND: ("Quick, while the candle's paid for.", "Daylight soon. That's free."),
    },
    "constable": {
        Cue.ENTRANCE: (
            "Now then, now then. I have had reports of fingers in this establishment.",
            "Evening, all. Two wrists, two cuffs. I like it when a thing works out.",
        ),
        Cue.PLAYER_WON: ("Lawful, so far as I can tell.", "I shall be taking that down.", "Hrrmph."),
        Cue.BIG_WIN: ("That is a disturbance of the peace!", "Have you a licence for that much?"),
        Cue.PLAYER_LOST: ("Let that be a lesson.", "Move along. Nothing to see.", "Call it a fine."),
        Cue.SLEIGHT: ("Oi. Was that loitering?", "That die is proceeding oddly."),
        Cue.UNSEEN: ("Nothing gets past me.", "All quiet. Good."),
        Cue.CAUGHT: ("Gotcha! You're nicked!", "Red-handed! I'll make sergeant!"),
        Cue.RULE: ("Hands where the law can see them.", "Two tricks, confiscated."),
        Cue.LAST_ROUND: ("Time, please! Last throw!", "Five o'clock, and all's nearly over."),
    },
    "bailiff": {
        Cue.ENTRANCE: (
            "Got a paper here. Says I take something. I'll start on the left.",
            "Nice charm. Nice chair. Nice teeth. Just the charm, for now.",
        ),
        Cue.PLAYER_WON: ("Huh.", "Good. More to carry out later.", "Don't get attached."),
        Cue.BIG_WIN: ("Gonna need the cart.", "That's a lot. I can lift it, though."),
        Cue.PLAYER_LOST: ("Shame.", "I'll have that.", "Them boots your own?"),
        Cue.SLEIGHT: ("Fingers. Break easy, fingers.", "Wossat?"),
        Cue.UNSEEN: ("Wasn't looking. Was thinking.", "Huh. Thought it was a different one."),
        Cue.CAUGHT: ("No.", "Do that again. Go on."),
        Cue.RULE: ("Seized. Says so on the wax.", "You get it back at dawn. Mostly."),
        Cue.LAST_ROUND: ("Cart's outside.", "One more. Then I stand up."),
    },
    "cooper": {
        Cue.ENTRANCE: (
            "Ooh, that die's a bit proud on one side. Give it here. Won't take a tick.",
            "Forty years of barrels, and I never met a thing that wasn't better for a shave.",
        ),
        Cue.PLAYER_WON: ("Tight as a firkin, that!", "Rolls true now, see?", "She holds water!"),
        Cue.BIG_WIN: ("Bung me, that's a hogshead!", "You've tapped the big cask there!"),
        Cue.PLAYER_LOST: (
            "Sprung a leak, have we?",
            "Scraping the bottom, friend.",
            "Wants another shave, that.",
        ),
        Cue.SLEIGHT: ("Go with the grain, at least.", "Bit of a wobble. I could fix that."),
        Cue.UNSEEN: ("Sawdust in me eye.", "Wood moves. It's the damp."),
        Cue.CAUGHT: ("I know a crooked stave when I see one!", "Over a barrel now, aren't you?"),
        Cue.RULE: ("One pip. Lovely clean finish.", "You weren't using that side, were you?"),
        Cue.LAST_ROUND: ("Down to the dregs.", "Last hoop. Hit it square."),
    },
    "usurer": {
        Cue.ENTRANCE: (
            "Take your time, dear heart. Take all the time you like. I sell it by the round.",
            "Such a dear little debt. Only a tadpole. Let us watch it grow.",
        ),
        Cue.PLAYER_WON: ("That almost covers the interest.", "Hop along, hop along.", "A drop in my pond."),
        Cue.BIG_WIN: ("Urrp. That went down the wrong way.", "Early repayment? How vulgar."),
        Cue.PLAYER_LOST: (
            "Mmm. Delicious.",
            "Deeper, dear heart. The mud is warm.",
            "I could lend you a little.",
        ),
        Cue.SLEIGHT: ("Something buzzed.", "Quick fingers. I have a quick tongue."),
        Cue.UNSEEN: ("I blinked. It takes me a while.", "Only a ripple."),
        Cue.CAUGHT: ("Snap. Got you, little fly.", "My eyes go all the way round, dear."),
        Cue.RULE: ("And a tenth on the tenth.", "Click goes the bead.", "Look, it has grown legs."),
        Cue.LAST_ROUND: ("All ripe, and nearly due.", "One last sip."),
    },
    "assayer": {
        Cue.ENTRANCE: (
            "I shall need those stones for testing. They will be returned, if they are real.",
            "Gold, in a die? I think not. Hand them over.",
        ),
        Cue.PLAYER_WON: ("Plain bone, and it won. Hm.", "That weighs correctly.", "Adequate."),
        Cue.BIG_WIN: ("My scales do not go so high.", "I shall want to bite every coin."),
        Cue.PLAYER_LOST: ("Base metal.", "As I suspected: dross.", "Found wanting."),
        Cue.SLEIGHT: ("That die is light on one side.", "I noticed that to three places."),
        Cue.UNSEEN: ("A speck on my glass.", "Within tolerance."),
        Cue.CAUGHT: ("Counterfeit!", "I know a forgery when it moves."),
        Cue.RULE: ("This ruby is glass, you know.", "You will get a receipt."),
        Cue.LAST_ROUND: ("One last weighing.", "I am packing my tweezers."),
    },
    "snuffer": {
        Cue.ENTRANCE: (
            "Candles are a shilling the pound. We shall manage without.",
            "I do so love the moment just after. The little thread of smoke.",
        ),
        Cue.PLAYER_WON: ("Was that a win? I cannot see.", "A flicker.", "It will not last."),
        Cue.BIG_WIN: ("Ugh. How it glitters.", "Cover that up, please."),
        Cue.PLAYER_LOST: ("Out it goes.", "Pfft.", "There. Darker already."),
        Cue.SLEIGHT: ("Things move, in the dark.", "I hear a cuff."),
        Cue.UNSEEN: ("A moth, I expect.", "One drawback of the dark."),
        Cue.CAUGHT: ("I see very well at night.", "Fingers get burnt."),
        Cue.RULE: ("Isn't that restful?", "Your eyes will adjust."),
        Cue.LAST_ROUND: ("One wick left.", "Nearly dawn. Horrid."),
    },
    "potboy": {
        Cue.ENTRANCE: (
            "You done with that? You are now.",
            "Keeper says clear tables. Didn't say which. Didn't say when.",
        ),
        Cue.PLAYER_WON: ("Cor.", "Any of that for me?", "That's a year's wages, that is."),
        Cue.BIG_WIN: ("I nearly dropped the lot!", "Do you need a servant?"),
        Cue.PLAYER_LOST: ("Shall I take the purse too?", "Oops.", "Another empty."),
        Cue.SLEIGHT: ("I can do that one.", "Nowhere to hide it now, eh?"),
        Cue.UNSEEN: ("I was counting mugs.", "Did I miss something?"),
        Cue.CAUGHT: ("Umm! I'm telling!", "Saw you! Saw you!"),
        Cue.RULE: ("It had a ring round it.", "You'll get it back. Washed."),
        Cue.LAST_ROUND: ("Time, please!", "I want to do the floor."),
    },
    "quill": {
        Cue.ENTRANCE: (
            "I thought I would come early, for once, and watch. Three games. I have ruled the page.",
            "The last night. I have brought the red ink, and a second bottle in case.",
        ),
        Cue.PLAYER_WON: ("How tiresome.", "I shall enter that in pencil.", "A clerical setback."),
        Cue.BIG_WIN: ("You have made me blot.", "I felt that in my margins."),
        Cue.PLAYER_LOST: (
            "Ah. My favourite column.",
            "Do go on. I am enjoying this.",
            "I had already written it down.",
        ),
        Cue.SLEIGHT: ("I saw nothing. I merely wrote it down.", "Such busy hands. They will suit a mop."),
        Cue.UNSEEN: ("Curious. I had carried a different figure.", "I must have these spectacles seen to."),
        Cue.CAUGHT: ("Oh, my friend. In front of a creditor.", "That goes in the ledger. Underlined."),
        Cue.RULE: ("A toll at each. It is in the small print.", "That page is full. Turn over."),
        Cue.LAST_ROUND: ("I hear the dawn. It is never late either.", "One line left on the page."),
    },
}
_last_said: dict[tuple[str, Cue], str] = {}


def name(who: str) -> str:
    return _BOSSES[who].name if who in _BOSSES else "The Dealer"


def about(who: str) -> str:
    return _BOSSES[who].text if who in _BOSSES else "She throws for the house, and watches your hands."


def line(who: str, cue: Cue) -> str:
    """Never the same twice running. The dealer speaks for anyone unknown."""
    who = who if who in LINES else DEALER
    said = random.choice([text for text in LINES[who][cue] if text != _last_said.get((who, cue))])
    _last_said[who, cue] = said
    return said
