extension BuiltInCatalog {
    /// The films from 1902 to 1964.
    static let early = """
        title: A Trip to the Moon
        original: Le Voyage dans la Lune
        year: 1902
        directors: Georges Méliès
        genres: Science Fiction, Adventure
        overview: Astronomers ride a cannon shell into the Moon's eye.

        title: The Cabinet of Dr. Caligari
        original: Das Cabinet des Dr. Caligari
        year: 1920
        directors: Robert Wiene
        cast: Werner Krauss, Conrad Veidt
        genres: Horror
        overview: A fairground hypnotist sends his sleepwalker out to kill.

        title: The Kid
        year: 1921
        directors: Charlie Chaplin
        cast: Charlie Chaplin, Jackie Coogan
        genres: Comedy, Drama
        overview: A tramp raises a foundling and fights to keep him.

        title: Nosferatu
        year: 1922
        directors: F. W. Murnau
        cast: Max Schreck
        genres: Horror
        overview: A vampire count brings plague to a German port.

        title: Sherlock Jr.
        year: 1924
        minutes: 45
        directors: Buster Keaton
        cast: Buster Keaton
        genres: Comedy
        overview: A projectionist dreams his way into a detective film.

        title: Battleship Potemkin
        original: Броненосец Потёмкин
        year: 1925
        directors: Sergei Eisenstein
        genres: Drama, History
        overview: Sailors mutiny over rotten meat, and Odessa pays for cheering them.

        title: The Gold Rush
        year: 1925
        directors: Charlie Chaplin
        cast: Charlie Chaplin, Mack Swain
        genres: Comedy
        overview: A lone prospector meets hunger and love in the Klondike.

        title: The General
        year: 1926
        directors: Buster Keaton, Clyde Bruckman
        cast: Buster Keaton, Marion Mack
        genres: Comedy, War
        overview: An engineer chases his stolen locomotive behind enemy lines.

        title: Metropolis
        year: 1927
        directors: Fritz Lang
        cast: Brigitte Helm, Gustav Fröhlich
        genres: Science Fiction, Drama
        overview: A robot double stirs up the workers beneath a city of towers.

        title: The Passion of Joan of Arc
        original: La Passion de Jeanne d'Arc
        year: 1928
        directors: Carl Theodor Dreyer
        cast: Renée Jeanne Falconetti
        genres: Drama, History
        overview: Joan's trial and burning, told in faces.

        title: Man with a Movie Camera
        original: Человек с киноаппаратом
        year: 1929
        minutes: 68
        directors: Dziga Vertov
        genres: Documentary
        overview: A day of Soviet city life, and of the camera that films it.

        title: City Lights
        year: 1931
        minutes: 87
        directors: Charlie Chaplin
        cast: Charlie Chaplin, Virginia Cherrill
        genres: Comedy, Romance
        overview: A blind flower seller takes a tramp for a rich man.

        title: M
        year: 1931
        directors: Fritz Lang
        cast: Peter Lorre
        genres: Crime, Thriller
        overview: Police and criminals hunt the same child killer.

        title: Frankenstein
        year: 1931
        minutes: 70
        directors: James Whale
        cast: Boris Karloff, Colin Clive
        genres: Horror
        overview: A scientist gives life to a body sewn from the dead.

        title: Dracula
        year: 1931
        minutes: 75
        directors: Tod Browning
        cast: Bela Lugosi
        genres: Horror
        overview: A Transylvanian count moves to England to feed.

        title: King Kong
        year: 1933
        minutes: 100
        directors: Merian C. Cooper, Ernest B. Schoedsack
        cast: Fay Wray, Robert Armstrong
        genres: Adventure, Horror
        overview: A film crew ships a giant ape to New York.

        title: Duck Soup
        year: 1933
        minutes: 69
        directors: Leo McCarey
        cast: Groucho Marx, Harpo Marx
        genres: Comedy
        overview: Freedonia's new leader insults his way into a war.

        title: It Happened One Night
        year: 1934
        minutes: 105
        directors: Frank Capra
        cast: Clark Gable, Claudette Colbert
        genres: Comedy, Romance
        overview: A reporter shares the road with a runaway heiress.

        title: L'Atalante
        year: 1934
        minutes: 89
        directors: Jean Vigo
        cast: Dita Parlo, Michel Simon
        genres: Drama, Romance
        overview: Newlyweds drift apart and together on a river barge.

        title: Modern Times
        year: 1936
        minutes: 87
        directors: Charlie Chaplin
        cast: Charlie Chaplin, Paulette Goddard
        genres: Comedy
        overview: A factory hand comes undone on the assembly line.

        title: Grand Illusion
        original: La Grande Illusion
        year: 1937
        minutes: 113
        directors: Jean Renoir
        cast: Jean Gabin, Pierre Fresnay
        genres: Drama, War
        overview: French prisoners of war plan escapes across lines of class.

        title: Snow White and the Seven Dwarfs
        year: 1937
        minutes: 83
        directors: David Hand
        cast: Adriana Caselotti
        genres: Animation, Fantasy
        overview: A princess hides from a jealous queen among seven miners.

        title: Bringing Up Baby
        year: 1938
        minutes: 102
        directors: Howard Hawks
        cast: Katharine Hepburn, Cary Grant
        genres: Comedy, Romance
        overview: An heiress and her leopard upend a palaeontologist's plans.

        title: The Rules of the Game
        original: La Règle du jeu
        year: 1939
        directors: Jean Renoir
        cast: Marcel Dalio, Nora Gregor
        genres: Comedy, Drama
        overview: Masters and servants tangle their affairs at a shooting party.

        title: The Wizard of Oz
        year: 1939
        minutes: 102
        directors: Victor Fleming
        cast: Judy Garland, Ray Bolger
        genres: Fantasy, Musical
        overview: A tornado drops a Kansas girl far from home.

        title: Gone with the Wind
        year: 1939
        directors: Victor Fleming
        cast: Vivien Leigh, Clark Gable
        genres: Drama, Romance
        overview: A planter's daughter schemes her way through the Civil War.

        title: Stagecoach
        year: 1939
        minutes: 96
        directors: John Ford
        cast: John Wayne, Claire Trevor
        genres: Western
        overview: Ill-matched passengers cross Apache country.

        title: His Girl Friday
        year: 1940
        minutes: 92
        directors: Howard Hawks
        cast: Cary Grant, Rosalind Russell
        genres: Comedy, Romance
        overview: An editor baits his ex-wife with one last story.

        title: The Great Dictator
        year: 1940
        minutes: 125
        directors: Charlie Chaplin
        cast: Charlie Chaplin, Paulette Goddard
        genres: Comedy, War
        overview: A Jewish barber is the double of a tyrant.

        title: Rebecca
        year: 1940
        minutes: 130
        directors: Alfred Hitchcock
        cast: Joan Fontaine, Laurence Olivier
        genres: Mystery, Romance
        overview: A young bride lives in the shadow of the first wife.

        title: The Grapes of Wrath
        year: 1940
        minutes: 129
        directors: John Ford
        cast: Henry Fonda, Jane Darwell
        genres: Drama
        overview: An evicted Oklahoma family drives to California for work.

        title: Citizen Kane
        year: 1941
        minutes: 119
        directors: Orson Welles
        cast: Orson Welles, Joseph Cotten
        genres: Drama, Mystery
        overview: A reporter seeks the meaning of a press baron's last word.

        title: The Maltese Falcon
        year: 1941
        minutes: 100
        directors: John Huston
        cast: Humphrey Bogart, Mary Astor
        genres: Noir, Mystery
        overview: A private eye deals with liars who all want one statuette.

        title: Casablanca
        year: 1942
        minutes: 102
        directors: Michael Curtiz
        cast: Humphrey Bogart, Ingrid Bergman
        genres: Drama, Romance
        overview: A nightclub owner holds the papers that could save his lost love.

        title: Double Indemnity
        year: 1944
        minutes: 107
        directors: Billy Wilder
        cast: Fred MacMurray, Barbara Stanwyck
        genres: Noir, Crime
        overview: An insurance salesman helps a wife to murder her husband.

        title: Children of Paradise
        original: Les Enfants du paradis
        year: 1945
        minutes: 189
        directors: Marcel Carné
        cast: Arletty, Jean-Louis Barrault
        genres: Drama, Romance
        overview: Four men love one woman in the theatres of old Paris.

        title: Rome, Open City
        original: Roma città aperta
        year: 1945
        minutes: 103
        directors: Roberto Rossellini
        cast: Anna Magnani, Aldo Fabrizi
        genres: Drama, War
        overview: A priest and partisans resist the German occupation.

        title: Brief Encounter
        year: 1945
        minutes: 86
        directors: David Lean
        cast: Celia Johnson, Trevor Howard
        genres: Drama, Romance
        overview: Two married strangers fall in love at a railway station.

        title: It's a Wonderful Life
        year: 1946
        minutes: 130
        directors: Frank Capra
        cast: James Stewart, Donna Reed
        genres: Drama, Fantasy
        overview: An angel shows a despairing man his town without him.

        title: Notorious
        year: 1946
        minutes: 102
        directors: Alfred Hitchcock
        cast: Ingrid Bergman, Cary Grant
        genres: Thriller, Romance
        overview: An agent sends the woman he loves to marry a Nazi.

        title: The Big Sleep
        year: 1946
        minutes: 114
        directors: Howard Hawks
        cast: Humphrey Bogart, Lauren Bacall
        genres: Noir, Mystery
        overview: Philip Marlowe's blackmail case keeps producing bodies.

        title: Bicycle Thieves
        original: Ladri di biciclette
        year: 1948
        minutes: 89
        directors: Vittorio De Sica
        cast: Lamberto Maggiorani, Enzo Staiola
        genres: Drama
        overview: A father and son search Rome for the bicycle that his job needs.

        title: The Red Shoes
        year: 1948
        minutes: 135
        directors: Michael Powell, Emeric Pressburger
        cast: Moira Shearer, Anton Walbrook
        genres: Drama, Romance
        overview: A ballerina is torn between a composer and her art.

        title: The Third Man
        year: 1949
        minutes: 104
        directors: Carol Reed
        cast: Joseph Cotten, Orson Welles
        genres: Noir, Thriller
        overview: A novelist looks into a friend's death in occupied Vienna.

        title: Late Spring
        original: 晩春
        year: 1949
        minutes: 108
        directors: Yasujirō Ozu
        cast: Setsuko Hara, Chishū Ryū
        genres: Drama
        overview: A widower nudges his devoted daughter towards marriage.

        title: Rashomon
        original: 羅生門
        year: 1950
        minutes: 88
        directors: Akira Kurosawa
        cast: Toshiro Mifune, Machiko Kyō
        genres: Crime, Drama
        overview: Four accounts of one killing fail to agree.

        title: Sunset Boulevard
        year: 1950
        minutes: 110
        directors: Billy Wilder
        cast: Gloria Swanson, William Holden
        genres: Noir, Drama
        overview: A broke screenwriter is kept by a forgotten silent star.

        title: All About Eve
        year: 1950
        minutes: 138
        directors: Joseph L. Mankiewicz
        cast: Bette Davis, Anne Baxter
        genres: Drama
        overview: An adoring fan sets about replacing a Broadway star.

        title: Los Olvidados
        year: 1950
        directors: Luis Buñuel
        cast: Roberto Cobo
        genres: Crime, Drama
        overview: Boys of Mexico City's slums prey on the weaker.

        title: Singin' in the Rain
        year: 1952
        minutes: 103
        directors: Gene Kelly, Stanley Donen
        cast: Gene Kelly, Debbie Reynolds
        genres: Musical, Comedy
        overview: A silent studio stumbles into sound.

        title: Ikiru
        original: 生きる
        year: 1952
        minutes: 143
        directors: Akira Kurosawa
        cast: Takashi Shimura
        genres: Drama
        overview: A dying clerk resolves to get one playground built.

        title: High Noon
        year: 1952
        minutes: 85
        directors: Fred Zinnemann
        cast: Gary Cooper, Grace Kelly
        genres: Western
        overview: A marshal finds no one to stand with him against a killer.

        title: Tokyo Story
        original: 東京物語
        year: 1953
        minutes: 136
        directors: Yasujirō Ozu
        cast: Chishū Ryū, Setsuko Hara
        genres: Drama
        overview: An old couple visit children who have no time for them.

        title: Ugetsu
        original: 雨月物語
        year: 1953
        minutes: 96
        directors: Kenji Mizoguchi
        cast: Masayuki Mori, Machiko Kyō
        genres: Drama, Fantasy
        overview: A potter leaves his family for a ghostly lady in a time of war.

        title: The Wages of Fear
        original: Le Salaire de la peur
        year: 1953
        directors: Henri-Georges Clouzot
        cast: Yves Montand, Charles Vanel
        genres: Thriller
        overview: Four desperate men drive nitroglycerine over bad roads.

        title: Roman Holiday
        year: 1953
        minutes: 118
        directors: William Wyler
        cast: Audrey Hepburn, Gregory Peck
        genres: Comedy, Romance
        overview: A princess plays truant for a day with a reporter.

        title: Seven Samurai
        original: 七人の侍
        year: 1954
        minutes: 207
        directors: Akira Kurosawa
        cast: Toshiro Mifune, Takashi Shimura
        genres: Action, Drama
        overview: Farmers hire masterless warriors to hold off bandits.

        title: Rear Window
        year: 1954
        minutes: 112
        directors: Alfred Hitchcock
        cast: James Stewart, Grace Kelly
        genres: Mystery, Thriller
        overview: A housebound photographer suspects a neighbour of murder.

        title: On the Waterfront
        year: 1954
        minutes: 108
        directors: Elia Kazan
        cast: Marlon Brando, Eva Marie Saint
        genres: Crime, Drama
        overview: A docker weighs testifying against the union boss.

        title: La Strada
        year: 1954
        minutes: 108
        directors: Federico Fellini
        cast: Giulietta Masina, Anthony Quinn
        genres: Drama
        overview: A gentle girl is sold to a travelling strongman.

        title: Godzilla
        original: ゴジラ
        year: 1954
        minutes: 96
        directors: Ishirō Honda
        cast: Akira Takarada, Takashi Shimura
        genres: Science Fiction, Horror
        overview: Bomb tests wake a monster that levels Tokyo.

        title: Pather Panchali
        year: 1955
        minutes: 125
        directors: Satyajit Ray
        cast: Subir Banerjee, Karuna Banerjee
        genres: Drama
        overview: A boy and his sister grow up poor in a Bengal village.

        title: The Night of the Hunter
        year: 1955
        minutes: 92
        directors: Charles Laughton
        cast: Robert Mitchum, Lillian Gish
        genres: Noir, Thriller
        overview: A false preacher pursues two children for hidden money.

        title: Rebel Without a Cause
        year: 1955
        minutes: 111
        directors: Nicholas Ray
        cast: James Dean, Natalie Wood
        genres: Drama
        overview: Three unhappy teenagers make a family for one night.

        title: The Searchers
        year: 1956
        minutes: 119
        directors: John Ford
        cast: John Wayne, Jeffrey Hunter
        genres: Western
        overview: A bitter veteran spends years tracking his abducted niece.

        title: 12 Angry Men
        year: 1957
        minutes: 96
        directors: Sidney Lumet
        cast: Henry Fonda, Lee J. Cobb
        genres: Drama
        overview: One juror's doubt holds up a murder verdict.

        title: The Seventh Seal
        original: Det sjunde inseglet
        year: 1957
        minutes: 96
        directors: Ingmar Bergman
        cast: Max von Sydow, Bengt Ekerot
        genres: Drama, Fantasy
        overview: A knight plays chess with Death in a time of plague.

        title: Wild Strawberries
        original: Smultronstället
        year: 1957
        minutes: 91
        directors: Ingmar Bergman
        cast: Victor Sjöström, Bibi Andersson
        genres: Drama
        overview: An old professor revisits his life on a day's drive.

        title: Paths of Glory
        year: 1957
        minutes: 88
        directors: Stanley Kubrick
        cast: Kirk Douglas, Adolphe Menjou
        genres: Drama, War
        overview: A colonel defends three soldiers picked to die for a failed attack.

        title: The Bridge on the River Kwai
        year: 1957
        minutes: 161
        directors: David Lean
        cast: Alec Guinness, William Holden
        genres: War, Adventure
        overview: A captive colonel takes pride in building the enemy's bridge.

        title: Mother India
        year: 1957
        minutes: 172
        directors: Mehboob Khan
        cast: Nargis, Sunil Dutt
        genres: Drama
        overview: A village woman raises her sons under a moneylender's thumb.

        title: Vertigo
        year: 1958
        minutes: 128
        directors: Alfred Hitchcock
        cast: James Stewart, Kim Novak
        genres: Mystery, Thriller
        overview: A detective remakes one woman in the image of another.

        title: Ashes and Diamonds
        original: Popiół i diament
        year: 1958
        minutes: 103
        directors: Andrzej Wajda
        cast: Zbigniew Cybulski
        genres: Drama, War
        overview: On the war's last day a Polish fighter has one more man to kill.

        title: Cairo Station
        original: باب الحديد
        year: 1958
        minutes: 77
        directors: Youssef Chahine
        cast: Youssef Chahine, Hind Rostom
        genres: Crime, Drama
        overview: A newspaper seller's longing for a drinks vendor turns violent.

        title: Touch of Evil
        year: 1958
        directors: Orson Welles
        cast: Charlton Heston, Orson Welles
        genres: Noir, Crime
        overview: A Mexican official exposes a border detective who plants evidence.

        title: The 400 Blows
        original: Les Quatre Cents Coups
        year: 1959
        minutes: 99
        directors: François Truffaut
        cast: Jean-Pierre Léaud
        genres: Drama
        overview: A neglected Paris schoolboy slides into petty crime.

        title: Some Like It Hot
        year: 1959
        minutes: 121
        directors: Billy Wilder
        cast: Marilyn Monroe, Tony Curtis, Jack Lemmon
        genres: Comedy
        overview: Two musicians flee the mob in an all-women band.

        title: North by Northwest
        year: 1959
        minutes: 136
        directors: Alfred Hitchcock
        cast: Cary Grant, Eva Marie Saint
        genres: Thriller, Adventure
        overview: An advertising man is taken for a spy who does not exist.

        title: Ben-Hur
        year: 1959
        minutes: 212
        directors: William Wyler
        cast: Charlton Heston, Stephen Boyd
        genres: Adventure, History
        overview: An enslaved prince meets his betrayer in a chariot race.

        title: Psycho
        year: 1960
        minutes: 109
        directors: Alfred Hitchcock
        cast: Anthony Perkins, Janet Leigh
        genres: Horror, Thriller
        overview: A woman with stolen money stops at the wrong motel.

        title: Breathless
        original: À bout de souffle
        year: 1960
        minutes: 90
        directors: Jean-Luc Godard
        cast: Jean-Paul Belmondo, Jean Seberg
        genres: Crime, Drama
        overview: A car thief on the run lingers in Paris for an American.

        title: La Dolce Vita
        year: 1960
        minutes: 174
        directors: Federico Fellini
        cast: Marcello Mastroianni, Anita Ekberg
        genres: Drama
        overview: A gossip writer drifts through Rome's nights.

        title: The Apartment
        year: 1960
        minutes: 125
        directors: Billy Wilder
        cast: Jack Lemmon, Shirley MacLaine
        genres: Comedy, Romance
        overview: A clerk lends his flat to his bosses for their affairs.

        title: L'Avventura
        year: 1960
        minutes: 144
        directors: Michelangelo Antonioni
        cast: Monica Vitti, Gabriele Ferzetti
        genres: Drama, Mystery
        overview: A woman vanishes on an island, and the search loses its point.

        title: Yojimbo
        original: 用心棒
        year: 1961
        minutes: 110
        directors: Akira Kurosawa
        cast: Toshiro Mifune, Tatsuya Nakadai
        genres: Action, Drama
        overview: A wandering swordsman sets two gangs against each other.

        title: West Side Story
        year: 1961
        minutes: 153
        directors: Robert Wise, Jerome Robbins
        cast: Natalie Wood, Richard Beymer
        genres: Musical, Romance
        overview: Love crosses the line between two New York gangs.

        title: Lawrence of Arabia
        year: 1962
        directors: David Lean
        cast: Peter O'Toole, Omar Sharif
        genres: Adventure, History
        overview: A British officer loses himself in the Arab revolt.

        title: To Kill a Mockingbird
        year: 1962
        minutes: 129
        directors: Robert Mulligan
        cast: Gregory Peck, Mary Badham
        genres: Drama
        overview: A girl watches her father defend a Black man in Alabama.

        title: Cléo from 5 to 7
        original: Cléo de 5 à 7
        year: 1962
        minutes: 90
        directors: Agnès Varda
        cast: Corinne Marchand
        genres: Drama
        overview: A singer wanders Paris while she waits for a biopsy result.

        title: Harakiri
        original: 切腹
        year: 1962
        minutes: 133
        directors: Masaki Kobayashi
        cast: Tatsuya Nakadai
        genres: Drama
        overview: A ronin asks to die in a lord's courtyard, and first tells why.

        title: 8½
        original: Otto e mezzo
        year: 1963
        minutes: 138
        directors: Federico Fellini
        cast: Marcello Mastroianni, Claudia Cardinale
        genres: Drama
        overview: A director with no film to make retreats into memory.

        title: The Leopard
        original: Il gattopardo
        year: 1963
        directors: Luchino Visconti
        cast: Burt Lancaster, Claudia Cardinale
        genres: Drama, History
        overview: A Sicilian prince watches his class give way.

        title: The Birds
        year: 1963
        minutes: 119
        directors: Alfred Hitchcock
        cast: Tippi Hedren, Rod Taylor
        genres: Horror
        overview: The birds of a seaside town attack without a reason.

        title: The Great Escape
        year: 1963
        minutes: 172
        directors: John Sturges
        cast: Steve McQueen, James Garner
        genres: War, Adventure
        overview: Allied airmen tunnel out of a German camp.

        title: Dr. Strangelove or: How I Learned to Stop Worrying and Love the Bomb
        year: 1964
        minutes: 95
        directors: Stanley Kubrick
        cast: Peter Sellers, George C. Scott
        genres: Comedy, War
        overview: A mad general starts a nuclear war that no one can recall.

        title: The Umbrellas of Cherbourg
        original: Les Parapluies de Cherbourg
        year: 1964
        minutes: 91
        directors: Jacques Demy
        cast: Catherine Deneuve, Nino Castelnuovo
        genres: Musical, Romance
        overview: Military service parts two lovers, with every line sung.

        title: Mary Poppins
        year: 1964
        minutes: 139
        directors: Robert Stevenson
        cast: Julie Andrews, Dick Van Dyke
        genres: Musical, Family
        overview: A flying nanny sets a banker's household right.

        title: Goldfinger
        year: 1964
        minutes: 110
        directors: Guy Hamilton
        cast: Sean Connery, Gert Fröbe
        genres: Action, Thriller
        overview: James Bond uncovers a plot against Fort Knox.
        """
}
