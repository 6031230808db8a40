extension BuiltInCatalog {
    /// The films from 1965 to 1994.
    static let middle = """
        title: The Sound of Music
        year: 1965
        minutes: 172
        directors: Robert Wise
        cast: Julie Andrews, Christopher Plummer
        genres: Musical, Family
        overview: A novice becomes governess to seven Austrian children.

        title: The Good, the Bad and the Ugly
        original: Il buono, il brutto, il cattivo
        year: 1966
        directors: Sergio Leone
        cast: Clint Eastwood, Eli Wallach
        genres: Western
        overview: Three gunmen race to gold buried in a cemetery.

        title: Persona
        year: 1966
        minutes: 83
        directors: Ingmar Bergman
        cast: Liv Ullmann, Bibi Andersson
        genres: Drama
        overview: A nurse and a silent actress begin to blur.

        title: The Battle of Algiers
        original: La battaglia di Algeri
        year: 1966
        minutes: 121
        directors: Gillo Pontecorvo
        cast: Brahim Hadjadj, Jean Martin
        genres: War, History
        overview: Insurgents and French paratroopers fight for the Casbah.

        title: Andrei Rublev
        original: Андрей Рублёв
        year: 1966
        directors: Andrei Tarkovsky
        cast: Anatoly Solonitsyn
        genres: Drama, History
        overview: An icon painter keeps and loses faith in medieval Russia.

        title: Black Girl
        original: La Noire de...
        year: 1966
        directors: Ousmane Sembène
        cast: Mbissine Thérèse Diop
        genres: Drama
        overview: A woman from Dakar finds servitude in France.

        title: Daisies
        original: Sedmikrásky
        year: 1966
        directors: Věra Chytilová
        cast: Jitka Cerhová, Ivana Karbanová
        genres: Comedy
        overview: Two girls decide to be as spoiled as the world is.

        title: The Graduate
        year: 1967
        minutes: 106
        directors: Mike Nichols
        cast: Dustin Hoffman, Anne Bancroft
        genres: Comedy, Drama
        overview: An aimless young man takes up with his parents' friend.

        title: Bonnie and Clyde
        year: 1967
        minutes: 111
        directors: Arthur Penn
        cast: Warren Beatty, Faye Dunaway
        genres: Crime, Drama
        overview: Two lovers rob banks through the Depression.

        title: Playtime
        year: 1967
        directors: Jacques Tati
        cast: Jacques Tati
        genres: Comedy
        overview: Monsieur Hulot gets lost in a Paris of glass and steel.

        title: Le Samouraï
        year: 1967
        minutes: 105
        directors: Jean-Pierre Melville
        cast: Alain Delon
        genres: Crime, Thriller
        overview: A solitary hitman is pursued by the police and his clients.

        title: 2001: A Space Odyssey
        year: 1968
        minutes: 149
        directors: Stanley Kubrick
        cast: Keir Dullea, Gary Lockwood
        genres: Science Fiction
        overview: A buried monolith sends two men and a computer to Jupiter.

        title: Once Upon a Time in the West
        original: C'era una volta il West
        year: 1968
        minutes: 165
        directors: Sergio Leone
        cast: Henry Fonda, Claudia Cardinale
        genres: Western
        overview: A stranger with a harmonica shadows the railroad's killer.

        title: Rosemary's Baby
        year: 1968
        minutes: 137
        directors: Roman Polanski
        cast: Mia Farrow, John Cassavetes
        genres: Horror
        overview: A pregnant woman comes to fear her kindly neighbours.

        title: Night of the Living Dead
        year: 1968
        minutes: 96
        directors: George A. Romero
        cast: Duane Jones, Judith O'Dea
        genres: Horror
        overview: Strangers board up a farmhouse against the risen dead.

        title: Memories of Underdevelopment
        original: Memorias del subdesarrollo
        year: 1968
        minutes: 97
        directors: Tomás Gutiérrez Alea
        cast: Sergio Corrieri
        genres: Drama
        overview: A well-off idler stays on in Havana after the revolution.

        title: Z
        year: 1969
        minutes: 127
        directors: Costa-Gavras
        cast: Yves Montand, Jean-Louis Trintignant
        genres: Thriller
        overview: A magistrate unpicks the official story of a politician's death.

        title: Butch Cassidy and the Sundance Kid
        year: 1969
        minutes: 110
        directors: George Roy Hill
        cast: Paul Newman, Robert Redford
        genres: Western
        overview: Two affable outlaws run all the way to Bolivia.

        title: M*A*S*H
        year: 1970
        minutes: 116
        directors: Robert Altman
        cast: Donald Sutherland, Elliott Gould
        genres: Comedy, War
        overview: Army surgeons in Korea stay sane by misbehaving.

        title: The Conformist
        original: Il conformista
        year: 1970
        directors: Bernardo Bertolucci
        cast: Jean-Louis Trintignant
        genres: Drama
        overview: A man who longs to be normal agrees to kill for the Fascists.

        title: A Clockwork Orange
        year: 1971
        minutes: 136
        directors: Stanley Kubrick
        cast: Malcolm McDowell
        genres: Crime, Science Fiction
        overview: The state conditions a young thug out of his free will.

        title: The Godfather
        year: 1972
        minutes: 175
        directors: Francis Ford Coppola
        cast: Marlon Brando, Al Pacino
        genres: Crime, Drama
        overview: A Mafia chief's reluctant son takes over the family.

        title: Solaris
        original: Солярис
        year: 1972
        minutes: 167
        directors: Andrei Tarkovsky
        cast: Donatas Banionis, Natalya Bondarchuk
        genres: Science Fiction, Drama
        overview: A living planet sends a psychologist his dead wife.

        title: Aguirre, the Wrath of God
        original: Aguirre, der Zorn Gottes
        year: 1972
        minutes: 95
        directors: Werner Herzog
        cast: Klaus Kinski
        genres: Adventure, History
        overview: A conquistador leads a raft down the Amazon into madness.

        title: The Exorcist
        year: 1973
        minutes: 122
        directors: William Friedkin
        cast: Ellen Burstyn, Linda Blair
        genres: Horror
        overview: Two priests fight for a possessed girl.

        title: The Spirit of the Beehive
        original: El espíritu de la colmena
        year: 1973
        minutes: 98
        directors: Víctor Erice
        cast: Ana Torrent
        genres: Drama
        overview: A child in Franco's Spain goes looking for Frankenstein's monster.

        title: Touki Bouki
        year: 1973
        directors: Djibril Diop Mambéty
        cast: Magaye Niang
        genres: Drama
        overview: Two lovers in Dakar hustle for the fare to Paris.

        title: Enter the Dragon
        year: 1973
        minutes: 102
        directors: Robert Clouse
        cast: Bruce Lee, John Saxon
        genres: Action
        overview: A martial artist spies on a crime lord's island tournament.

        title: The Sting
        year: 1973
        minutes: 129
        directors: George Roy Hill
        cast: Paul Newman, Robert Redford
        genres: Comedy, Crime
        overview: Two con men build a fake betting shop for one mark.

        title: The Godfather Part II
        year: 1974
        minutes: 202
        directors: Francis Ford Coppola
        cast: Al Pacino, Robert De Niro
        genres: Crime, Drama
        overview: A father builds the empire that hollows out his son.

        title: Chinatown
        year: 1974
        minutes: 130
        directors: Roman Polanski
        cast: Jack Nicholson, Faye Dunaway
        genres: Mystery, Noir
        overview: An adultery case leads to the theft of a city's water.

        title: Ali: Fear Eats the Soul
        original: Angst essen Seele auf
        year: 1974
        minutes: 93
        directors: Rainer Werner Fassbinder
        cast: Brigitte Mira, El Hedi ben Salem
        genres: Drama, Romance
        overview: A German widow marries a younger Moroccan and is shunned.

        title: Jaws
        year: 1975
        minutes: 124
        directors: Steven Spielberg
        cast: Roy Scheider, Robert Shaw
        genres: Thriller, Adventure
        overview: Three men go after the shark that is emptying the beaches.

        title: One Flew Over the Cuckoo's Nest
        year: 1975
        minutes: 133
        directors: Miloš Forman
        cast: Jack Nicholson, Louise Fletcher
        genres: Drama
        overview: A convict in a mental ward takes on the head nurse.

        title: Monty Python and the Holy Grail
        year: 1975
        minutes: 91
        directors: Terry Gilliam, Terry Jones
        cast: Graham Chapman, John Cleese
        genres: Comedy
        overview: King Arthur seeks the Grail without a horse.

        title: Sholay
        year: 1975
        directors: Ramesh Sippy
        cast: Dharmendra, Amitabh Bachchan
        genres: Action, Adventure
        overview: A former policeman hires two crooks to catch a bandit.

        title: Jeanne Dielman, 23, quai du Commerce, 1080 Bruxelles
        year: 1975
        minutes: 201
        directors: Chantal Akerman
        cast: Delphine Seyrig
        genres: Drama
        overview: A widow's exact routine frays over three days.

        title: Picnic at Hanging Rock
        year: 1975
        directors: Peter Weir
        cast: Rachel Roberts
        genres: Mystery, Drama
        overview: Schoolgirls vanish on an outing in 1900.

        title: Barry Lyndon
        year: 1975
        minutes: 185
        directors: Stanley Kubrick
        cast: Ryan O'Neal, Marisa Berenson
        genres: Drama, History
        overview: An Irish adventurer marries a fortune and loses it.

        title: Taxi Driver
        year: 1976
        minutes: 114
        directors: Martin Scorsese
        cast: Robert De Niro, Jodie Foster
        genres: Crime, Drama
        overview: A sleepless cabbie arms himself against New York.

        title: Rocky
        year: 1976
        minutes: 120
        directors: John G. Avildsen
        cast: Sylvester Stallone, Talia Shire
        genres: Drama, Sport
        overview: A club fighter gets a shot at the champion.

        title: Network
        year: 1976
        minutes: 121
        directors: Sidney Lumet
        cast: Faye Dunaway, Peter Finch
        genres: Drama
        overview: A broadcaster turns its anchor's breakdown into ratings.

        title: Star Wars
        original: Star Wars: Episode IV - A New Hope
        year: 1977
        minutes: 121
        directors: George Lucas
        cast: Mark Hamill, Harrison Ford
        genres: Science Fiction, Adventure
        overview: A farm boy joins the rebels against a planet-killing station.

        title: Annie Hall
        year: 1977
        minutes: 93
        directors: Woody Allen
        cast: Woody Allen, Diane Keaton
        genres: Comedy, Romance
        overview: A comedian goes back over the love that he lost.

        title: Halloween
        year: 1978
        minutes: 91
        directors: John Carpenter
        cast: Jamie Lee Curtis, Donald Pleasence
        genres: Horror
        overview: A masked killer comes home and stalks babysitters.

        title: The Deer Hunter
        year: 1978
        minutes: 183
        directors: Michael Cimino
        cast: Robert De Niro, Christopher Walken
        genres: Drama, War
        overview: Vietnam breaks three friends from a steel town.

        title: Alien
        year: 1979
        minutes: 117
        directors: Ridley Scott
        cast: Sigourney Weaver, Tom Skerritt
        genres: Horror, Science Fiction
        overview: A freighter's crew answers a signal and brings something aboard.

        title: Apocalypse Now
        year: 1979
        minutes: 147
        directors: Francis Ford Coppola
        cast: Martin Sheen, Marlon Brando
        genres: War, Drama
        overview: A captain goes upriver to kill a renegade colonel.

        title: Stalker
        original: Сталкер
        year: 1979
        minutes: 162
        directors: Andrei Tarkovsky
        cast: Alexander Kaidanovsky
        genres: Science Fiction, Drama
        overview: A guide leads two men towards a room that grants wishes.

        title: The Shining
        year: 1980
        directors: Stanley Kubrick
        cast: Jack Nicholson, Shelley Duvall
        genres: Horror
        overview: A snowbound hotel turns its caretaker against his family.

        title: The Empire Strikes Back
        original: Star Wars: Episode V - The Empire Strikes Back
        year: 1980
        minutes: 124
        directors: Irvin Kershner
        cast: Mark Hamill, Harrison Ford
        genres: Science Fiction, Adventure
        overview: The rebels scatter while Luke trains and learns who he is.

        title: Raging Bull
        year: 1980
        minutes: 129
        directors: Martin Scorsese
        cast: Robert De Niro, Joe Pesci
        genres: Drama, Sport
        overview: A boxer's jealousy wrecks everyone near him.

        title: Raiders of the Lost Ark
        year: 1981
        minutes: 115
        directors: Steven Spielberg
        cast: Harrison Ford, Karen Allen
        genres: Adventure, Action
        overview: An archaeologist races the Nazis to the Ark of the Covenant.

        title: Das Boot
        year: 1981
        directors: Wolfgang Petersen
        cast: Jürgen Prochnow
        genres: War, Drama
        overview: A U-boat crew endures tedium and depth charges.

        title: Blade Runner
        year: 1982
        minutes: 117
        directors: Ridley Scott
        cast: Harrison Ford, Rutger Hauer
        genres: Science Fiction, Noir
        overview: A detective hunts artificial people who want more life.

        title: E.T. the Extra-Terrestrial
        year: 1982
        minutes: 115
        directors: Steven Spielberg
        cast: Henry Thomas, Drew Barrymore
        genres: Science Fiction, Family
        overview: A boy hides a stranded alien and helps it to call home.

        title: The Thing
        year: 1982
        minutes: 109
        directors: John Carpenter
        cast: Kurt Russell
        genres: Horror, Science Fiction
        overview: Something at an Antarctic base can pass for any of the men.

        title: Fanny and Alexander
        original: Fanny och Alexander
        year: 1982
        minutes: 188
        directors: Ingmar Bergman
        cast: Bertil Guve, Pernilla Allwin
        genres: Drama
        overview: Two children of a theatre family fall under a stern bishop.

        title: Return of the Jedi
        original: Star Wars: Episode VI - Return of the Jedi
        year: 1983
        minutes: 131
        directors: Richard Marquand
        cast: Mark Hamill, Harrison Ford
        genres: Science Fiction, Adventure
        overview: Luke faces the Emperor in the hope of saving his father.

        title: The Terminator
        year: 1984
        minutes: 107
        directors: James Cameron
        cast: Arnold Schwarzenegger, Linda Hamilton
        genres: Science Fiction, Action
        overview: A machine from the future hunts a waitress.

        title: Amadeus
        year: 1984
        minutes: 160
        directors: Miloš Forman
        cast: F. Murray Abraham, Tom Hulce
        genres: Drama, Music
        overview: A court composer makes war on God through Mozart.

        title: Paris, Texas
        year: 1984
        minutes: 145
        directors: Wim Wenders
        cast: Harry Dean Stanton, Nastassja Kinski
        genres: Drama
        overview: A man walks out of the desert to find his son and wife.

        title: Ghostbusters
        year: 1984
        minutes: 105
        directors: Ivan Reitman
        cast: Bill Murray, Dan Aykroyd
        genres: Comedy, Fantasy
        overview: Sacked academics go into business catching ghosts.

        title: This Is Spinal Tap
        year: 1984
        minutes: 82
        directors: Rob Reiner
        cast: Christopher Guest, Michael McKean
        genres: Comedy, Music
        overview: A fading rock band's tour shrinks on camera.

        title: Back to the Future
        year: 1985
        minutes: 116
        directors: Robert Zemeckis
        cast: Michael J. Fox, Christopher Lloyd
        genres: Science Fiction, Comedy
        overview: A teenager stuck in 1955 must make his parents fall in love.

        title: Ran
        original: 乱
        year: 1985
        minutes: 162
        directors: Akira Kurosawa
        cast: Tatsuya Nakadai
        genres: Drama, War
        overview: A warlord divides his realm among sons who destroy it.

        title: Come and See
        original: Иди и смотри
        year: 1985
        minutes: 142
        directors: Elem Klimov
        cast: Aleksei Kravchenko
        genres: War, Drama
        overview: A boy joins the partisans and sees Belarus burn.

        title: Brazil
        year: 1985
        directors: Terry Gilliam
        cast: Jonathan Pryce, Robert De Niro
        genres: Science Fiction, Comedy
        overview: A dreaming clerk tries to correct a fatal typing error.

        title: Aliens
        year: 1986
        minutes: 137
        directors: James Cameron
        cast: Sigourney Weaver, Michael Biehn
        genres: Science Fiction, Action
        overview: Ripley returns with marines to a colony gone silent.

        title: Blue Velvet
        year: 1986
        minutes: 120
        directors: David Lynch
        cast: Kyle MacLachlan, Isabella Rossellini
        genres: Mystery, Thriller
        overview: A severed ear leads a student under his town's surface.

        title: Stand by Me
        year: 1986
        minutes: 89
        directors: Rob Reiner
        cast: Wil Wheaton, River Phoenix
        genres: Drama, Adventure
        overview: Four boys follow the railway to see a body.

        title: Wings of Desire
        original: Der Himmel über Berlin
        year: 1987
        minutes: 128
        directors: Wim Wenders
        cast: Bruno Ganz
        genres: Fantasy, Drama
        overview: An angel over Berlin gives up eternity for a trapeze artist.

        title: The Princess Bride
        year: 1987
        minutes: 98
        directors: Rob Reiner
        cast: Cary Elwes, Robin Wright
        genres: Adventure, Comedy
        overview: A grandfather reads out a tale of fencing, giants and true love.

        title: Babette's Feast
        original: Babettes gæstebud
        year: 1987
        minutes: 103
        directors: Gabriel Axel
        cast: Stéphane Audran
        genres: Drama
        overview: A French cook spends a fortune on one dinner for a pious village.

        title: Yeelen
        year: 1987
        minutes: 105
        directors: Souleymane Cissé
        cast: Issiaka Kane
        genres: Drama, Fantasy
        overview: A young Bambara man is hunted by his sorcerer father.

        title: Full Metal Jacket
        year: 1987
        minutes: 116
        directors: Stanley Kubrick
        cast: Matthew Modine, R. Lee Ermey
        genres: War, Drama
        overview: Recruits are remade in boot camp and sent to Vietnam.

        title: My Neighbor Totoro
        original: となりのトトロ
        year: 1988
        minutes: 86
        directors: Hayao Miyazaki
        genres: Animation, Family
        overview: Two sisters meet the spirits of the wood by their new home.

        title: Grave of the Fireflies
        original: 火垂るの墓
        year: 1988
        minutes: 89
        directors: Isao Takahata
        genres: Animation, War
        overview: A boy and his small sister starve in firebombed Japan.

        title: Akira
        original: アキラ
        year: 1988
        minutes: 124
        directors: Katsuhiro Otomo
        genres: Animation, Science Fiction
        overview: A biker's new powers threaten Neo-Tokyo.

        title: Cinema Paradiso
        original: Nuovo Cinema Paradiso
        year: 1988
        directors: Giuseppe Tornatore
        cast: Philippe Noiret, Salvatore Cascio
        genres: Drama
        overview: A director remembers the projectionist of his Sicilian boyhood.

        title: Die Hard
        year: 1988
        minutes: 132
        directors: John McTiernan
        cast: Bruce Willis, Alan Rickman
        genres: Action, Thriller
        overview: A barefoot policeman takes on the gang holding a tower.

        title: Do the Right Thing
        year: 1989
        minutes: 120
        directors: Spike Lee
        cast: Spike Lee, Danny Aiello
        genres: Drama
        overview: A Brooklyn block boils over on the hottest day.

        title: When Harry Met Sally...
        year: 1989
        minutes: 95
        directors: Rob Reiner
        cast: Billy Crystal, Meg Ryan
        genres: Comedy, Romance
        overview: Two friends take twelve years to notice.

        title: Goodfellas
        year: 1990
        minutes: 145
        directors: Martin Scorsese
        cast: Ray Liotta, Robert De Niro
        genres: Crime, Drama
        overview: A gangster recounts his rise, and why he turned witness.

        title: Close-Up
        original: کلوزآپ، نمای نزدیک
        year: 1990
        minutes: 98
        directors: Abbas Kiarostami
        cast: Hossain Sabzian
        genres: Drama, Documentary
        overview: A man who posed as a film director re-enacts his own case.

        title: The Silence of the Lambs
        year: 1991
        minutes: 118
        directors: Jonathan Demme
        cast: Jodie Foster, Anthony Hopkins
        genres: Thriller, Crime
        overview: An FBI trainee bargains with one killer to catch another.

        title: Terminator 2: Judgment Day
        year: 1991
        minutes: 137
        directors: James Cameron
        cast: Arnold Schwarzenegger, Linda Hamilton
        genres: Science Fiction, Action
        overview: A reprogrammed machine guards the boy who will lead mankind.

        title: Raise the Red Lantern
        original: 大红灯笼高高挂
        year: 1991
        minutes: 125
        directors: Zhang Yimou
        cast: Gong Li
        genres: Drama
        overview: A fourth wife competes for favour in a rich man's house.

        title: Thelma & Louise
        year: 1991
        minutes: 130
        directors: Ridley Scott
        cast: Susan Sarandon, Geena Davis
        genres: Crime, Drama
        overview: Two friends' weekend away becomes a flight from the law.

        title: Beauty and the Beast
        year: 1991
        minutes: 84
        directors: Gary Trousdale, Kirk Wise
        cast: Paige O'Hara, Robby Benson
        genres: Animation, Musical
        overview: A bookish girl takes her father's place in a cursed castle.

        title: Unforgiven
        year: 1992
        minutes: 130
        directors: Clint Eastwood
        cast: Clint Eastwood, Gene Hackman
        genres: Western
        overview: A retired killer takes one more bounty.

        title: Reservoir Dogs
        year: 1992
        minutes: 99
        directors: Quentin Tarantino
        cast: Harvey Keitel, Tim Roth
        genres: Crime, Thriller
        overview: After a botched robbery, thieves look for the informer.

        title: Schindler's List
        year: 1993
        minutes: 195
        directors: Steven Spielberg
        cast: Liam Neeson, Ralph Fiennes
        genres: Drama, History
        overview: A war profiteer spends his fortune to save his Jewish workers.

        title: Jurassic Park
        year: 1993
        minutes: 127
        directors: Steven Spielberg
        cast: Sam Neill, Laura Dern
        genres: Adventure, Science Fiction
        overview: The fences fail at a park of cloned dinosaurs.

        title: Groundhog Day
        year: 1993
        minutes: 101
        directors: Harold Ramis
        cast: Bill Murray, Andie MacDowell
        genres: Comedy, Fantasy
        overview: A sour weatherman wakes to the same day again and again.

        title: The Piano
        year: 1993
        minutes: 121
        directors: Jane Campion
        cast: Holly Hunter, Harvey Keitel
        genres: Drama, Romance
        overview: A mute bride in New Zealand bargains to get her piano back.

        title: Three Colours: Blue
        original: Trois couleurs: Bleu
        year: 1993
        directors: Krzysztof Kieślowski
        cast: Juliette Binoche
        genres: Drama
        overview: A composer's widow tries to live without ties.

        title: Farewell My Concubine
        original: 霸王别姬
        year: 1993
        minutes: 171
        directors: Chen Kaige
        cast: Leslie Cheung, Gong Li
        genres: Drama, History
        overview: Two Peking opera stars live through half a century of upheaval.

        title: Pulp Fiction
        year: 1994
        minutes: 154
        directors: Quentin Tarantino
        cast: John Travolta, Samuel L. Jackson
        genres: Crime
        overview: Hitmen, a boxer and a gangster's wife cross paths out of order.

        title: The Shawshank Redemption
        year: 1994
        minutes: 142
        directors: Frank Darabont
        cast: Tim Robbins, Morgan Freeman
        genres: Drama
        overview: A wrongly jailed banker keeps his hope for nineteen years.

        title: Forrest Gump
        year: 1994
        minutes: 142
        directors: Robert Zemeckis
        cast: Tom Hanks, Robin Wright
        genres: Drama, Comedy
        overview: A simple man wanders through decades of American history.

        title: The Lion King
        year: 1994
        minutes: 88
        directors: Roger Allers, Rob Minkoff
        cast: Matthew Broderick, James Earl Jones
        genres: Animation, Family
        overview: An exiled cub returns to face his uncle.

        title: Chungking Express
        original: 重慶森林
        year: 1994
        minutes: 102
        directors: Wong Kar-wai
        cast: Tony Leung Chiu-wai, Faye Wong
        genres: Romance, Drama
        overview: Two jilted Hong Kong policemen brush against new love.
        """
}
