import CoreDomain

extension BuiltInPoems {
    /// Model-written for the app. Each entry is a title and its lines, with `%` between entries.
    static let text = """
        What the \(AppName.title) Holds
        A pencil, bitten. Half a map.
        A ticket for a train that went.
        An apple, and beneath the flap
        a letter that was never sent.

        It weighs about the same each year,
        though nothing in it stays for long:
        the strap has worn a hollow here
        to show me where the things belong.
        %
        Kettle
        First a ticking, then a hush,
            then a far-off shingle shore,
        then the whole sea in a rush
            asking at the kitchen door.
        %
        Night Shift
        The baker's is the only light
        between the station and the hill.
        He folds what there is left of night
        and leaves it rising on the sill.
        %
        Heron
        All morning
            the river has been
                going somewhere.

        All morning
            the heron has been
                there already.
        %
        Instructions for a Borrowed House
        The key sticks; lift it as you turn.
        The third stair tells on everyone.
        The wood is damp, but it will burn.
        The back room gets the evening sun.

        A cat will come. She isn't ours.
        She isn't anyone's. Be kind.
        Don't trouble much about the flowers.
        Leave something small for us to find.
        %
        First Frost
        Someone has gone over the garden
        with a very fine pen,
        agreeing with every leaf.
        %
        The Lighthouse Keeper Retires
        He took a cottage well inland
        with barley up against the wall,
        and told the neighbours it was grand
        to have no sea to watch at all.

        But those who pass there late at night
        have seen him, when the wind is high,
        get up and try the landing light,
        and count to nine, and let it die.
        %
        Long Division
        We shared the books, we shared the plates,
        we halved the debt, we split the spoons.
        It all came out, to many places,
        except the Sunday afternoons.
        %
        Moth
        I had the moon by heart, she said,
        and steered by it, and all went well,
        until you hung one by your bed.
        How was a person meant to tell?
        %
        Low Tide
        Twice a day the harbour
        turns out its pockets:
        rope, a wheel, one boot,
        a great deal of sky.

        The boats lie over on one elbow
        and wait to be believed again.
        %
        To a Seed Catalogue in January
        Liar, I know you. Last year's beans
        came up like commas and lay down.
        I know what "vigorous" really means.
        I've seen your "crimson". It was brown.

        And yet the sleet is on the pane,
        and here's a pear I haven't tried.
        Sit closer. Tell me once again
        about the wall, the southern side.
        %
        Cursor
        Small heartbeat
        at the edge of what I've said,
        you never ask
        for more than one more letter.
        %
        Grandmother's Recipe
        Flour, it says, enough. Then butter,
        the size of a good egg. Then heat.
        Then stir until it starts to mutter.
        Then sugar, till it's nearly sweet.

        I've weighed it all a dozen ways
        and never got the thing to stand.
        The one ingredient she lays
        no stress on is her own right hand.
        %
        Snow Report
        The road has been withdrawn.
        The hedge is under review.
        A fox has signed the lawn.
        There is nothing we need to do.
        %
        The Last Bus
        carries its lit room
        through the black fields,
        stopping, out of courtesy,
        where no one is,

        and opens its doors,
        and lets in the smell of hay,
        and takes that
        as far as the town.
        %
        Mending
        The darn is stronger than the sock,
        the glue outlasts the cup.
        I am, by now, more patch than cloth,
        and mostly holding up.
        %
        Swifts
        They come in May like scissors
        let loose on so much blue,
        and cut all day, and leave it
        in August, good as new.
        %
        A Stone from the Beach
        Wet, it was green as a bottle, and veined,
            the best of the whole long bay.
        I carried it home on a couple of trains.
            It is grey.

        I keep it beside the tap in a dish,
            and now and again, going by,
        I give it a little of what it would wish,
            and we both watch it dry.
        %
        Library, Closing Time
        They dim the lamps from Z to A.
        The chairs go under, one by one.
        Ten thousand voices, put away,
        go on from where they had begun.
        %
        Directions
        Go on until the road gives out,
        then on until the path does too.
        There'll be a gate, or thereabout.
        From there, I'd have to hear from you.
        """
}
