extension BuiltInCatalog {
    static let early = #"""
        A Trip to the Moon|Le Voyage dans la Lune|1902||Georges Méliès||Science Fiction,Adventure|Astronomers ride a cannon shell into the Moon's eye.
        The Cabinet of Dr. Caligari|Das Cabinet des Dr. Caligari|1920||Robert Wiene|Werner Krauss,Conrad Veidt|Horror|A fairground hypnotist sends his sleepwalker out to kill.
        The Kid||1921||Charlie Chaplin|Charlie Chaplin,Jackie Coogan|Comedy,Drama|A tramp raises a foundling and fights to keep him.
        Nosferatu||1922||F. W. Murnau|Max Schreck|Horror|A vampire count brings plague to a German port.
        Sherlock Jr.||1924|45|Buster Keaton|Buster Keaton|Comedy|A projectionist dreams his way into a detective film.
        Battleship Potemkin|Броненосец Потёмкин|1925||Sergei Eisenstein||Drama,History|Sailors mutiny over rotten meat, and Odessa pays for cheering them.
        The Gold Rush||1925||Charlie Chaplin|Charlie Chaplin,Mack Swain|Comedy|A lone prospector meets hunger and love in the Klondike.
        The General||1926||Buster Keaton,Clyde Bruckman|Buster Keaton,Marion Mack|Comedy,War|An engineer chases his stolen locomotive behind enemy lines.
        Metropolis||1927||Fritz Lang|Brigitte Helm,Gustav Fröhlich|Science Fiction,Drama|A robot double stirs up the workers beneath a city of towers.
        The Passion of Joan of Arc|La Passion de Jeanne d'Arc|1928||Carl Theodor Dreyer|Renée Jeanne Falconetti|Drama,History|Joan's trial and burning, told in faces.
        Man with a Movie Camera|Человек с киноаппаратом|1929|68|Dziga Vertov||Documentary|A day of Soviet city life, and of the camera that films it.
        City Lights||1931|87|Charlie Chaplin|Charlie Chaplin,Virginia Cherrill|Comedy,Romance|A blind flower seller takes a tramp for a rich man.
        M||1931||Fritz Lang|Peter Lorre|Crime,Thriller|Police and criminals hunt the same child killer.
        Frankenstein||1931|70|James Whale|Boris Karloff,Colin Clive|Horror|A scientist gives life to a body sewn from the dead.
        Dracula||1931|75|Tod Browning|Bela Lugosi|Horror|A Transylvanian count moves to England to feed.
        King Kong||1933|100|Merian C. Cooper,Ernest B. Schoedsack|Fay Wray,Robert Armstrong|Adventure,Horror|A film crew ships a giant ape to New York.
        Duck Soup||1933|69|Leo McCarey|Groucho Marx,Harpo Marx|Comedy|Freedonia's new leader insults his way into a war.
        It Happened One Night||1934|105|Frank Capra|Clark Gable,Claudette Colbert|Comedy,Romance|A reporter shares the road with a runaway heiress.
        L'Atalante||1934|89|Jean Vigo|Dita Parlo,Michel Simon|Drama,Romance|Newlyweds drift apart and together on a river barge.
        Modern Times||1936|87|Charlie Chaplin|Charlie Chaplin,Paulette Goddard|Comedy|A factory hand comes undone on the assembly line.
        Grand Illusion|La Grande Illusion|1937|113|Jean Renoir|Jean Gabin,Pierre Fresnay|Drama,War|French prisoners of war plan escapes across lines of class.
        Snow White and the Seven Dwarfs||1937|83|David Hand|Adriana Caselotti|Animation,Fantasy|A princess hides from a jealous queen among seven miners.
        Bringing Up Baby||1938|102|Howard Hawks|Katharine Hepburn,Cary Grant|Comedy,Romance|An heiress and her leopard upend a palaeontologist's plans.
        The Rules of the Game|La Règle du jeu|1939||Jean Renoir|Marcel Dalio,Nora Gregor|Comedy,Drama|Masters and servants tangle their affairs at a shooting party.
        The Wizard of Oz||1939|102|Victor Fleming|Judy Garland,Ray Bolger|Fantasy,Musical|A tornado drops a Kansas girl far from home.
        Gone with the Wind||1939||Victor Fleming|Vivien Leigh,Clark Gable|Drama,Romance|A planter's daughter schemes her way through the Civil War.
        Stagecoach||1939|96|John Ford|John Wayne,Claire Trevor|Western|Ill-matched passengers cross Apache country.
        His Girl Friday||1940|92|Howard Hawks|Cary Grant,Rosalind Russell|Comedy,Romance|An editor baits his ex-wife with one last story.
        The Great Dictator||1940|125|Charlie Chaplin|Charlie Chaplin,Paulette Goddard|Comedy,War|A Jewish barber is the double of a tyrant.
        Rebecca||1940|130|Alfred Hitchcock|Joan Fontaine,Laurence Olivier|Mystery,Romance|A young bride lives in the shadow of the first wife.
        The Grapes of Wrath||1940|129|John Ford|Henry Fonda,Jane Darwell|Drama|An evicted Oklahoma family drives to California for work.
        Citizen Kane||1941|119|Orson Welles|Orson Welles,Joseph Cotten|Drama,Mystery|A reporter seeks the meaning of a press baron's last word.
        The Maltese Falcon||1941|100|John Huston|Humphrey Bogart,Mary Astor|Noir,Mystery|A private eye deals with liars who all want one statuette.
        Casablanca||1942|102|Michael Curtiz|Humphrey Bogart,Ingrid Bergman|Drama,Romance|A nightclub owner holds the papers that could save his lost love.
        Double Indemnity||1944|107|Billy Wilder|Fred MacMurray,Barbara Stanwyck|Noir,Crime|An insurance salesman helps a wife to murder her husband.
        Children of Paradise|Les Enfants du paradis|1945|189|Marcel Carné|Arletty,Jean-Louis Barrault|Drama,Romance|Four men love one woman in the theatres of old Paris.
        Rome, Open City|Roma città aperta|1945|103|Roberto Rossellini|Anna Magnani,Aldo Fabrizi|Drama,War|A priest and partisans resist the German occupation.
        Brief Encounter||1945|86|David Lean|Celia Johnson,Trevor Howard|Drama,Romance|Two married strangers fall in love at a railway station.
        It's a Wonderful Life||1946|130|Frank Capra|James Stewart,Donna Reed|Drama,Fantasy|An angel shows a despairing man his town without him.
        Notorious||1946|102|Alfred Hitchcock|Ingrid Bergman,Cary Grant|Thriller,Romance|An agent sends the woman he loves to marry a Nazi.
        The Big Sleep||1946|114|Howard Hawks|Humphrey Bogart,Lauren Bacall|Noir,Mystery|Philip Marlowe's blackmail case keeps producing bodies.
        Bicycle Thieves|Ladri di biciclette|1948|89|Vittorio De Sica|Lamberto Maggiorani,Enzo Staiola|Drama|A father and son search Rome for the bicycle that his job needs.
        The Red Shoes||1948|135|Michael Powell,Emeric Pressburger|Moira Shearer,Anton Walbrook|Drama,Romance|A ballerina is torn between a composer and her art.
        The Third Man||1949|104|Carol Reed|Joseph Cotten,Orson Welles|Noir,Thriller|A novelist looks into a friend's death in occupied Vienna.
        Late Spring|晩春|1949|108|Yasujirō Ozu|Setsuko Hara,Chishū Ryū|Drama|A widower nudges his devoted daughter towards marriage.
        Rashomon|羅生門|1950|88|Akira Kurosawa|Toshiro Mifune,Machiko Kyō|Crime,Drama|Four accounts of one killing fail to agree.
        Sunset Boulevard||1950|110|Billy Wilder|Gloria Swanson,William Holden|Noir,Drama|A broke screenwriter is kept by a forgotten silent star.
        All About Eve||1950|138|Joseph L. Mankiewicz|Bette Davis,Anne Baxter|Drama|An adoring fan sets about replacing a Broadway star.
        Los Olvidados||1950||Luis Buñuel|Roberto Cobo|Crime,Drama|Boys of Mexico City's slums prey on the weaker.
        Singin' in the Rain||1952|103|Gene Kelly,Stanley Donen|Gene Kelly,Debbie Reynolds|Musical,Comedy|A silent studio stumbles into sound.
        Ikiru|生きる|1952|143|Akira Kurosawa|Takashi Shimura|Drama|A dying clerk resolves to get one playground built.
        High Noon||1952|85|Fred Zinnemann|Gary Cooper,Grace Kelly|Western|A marshal finds no one to stand with him against a killer.
        Tokyo Story|東京物語|1953|136|Yasujirō Ozu|Chishū Ryū,Setsuko Hara|Drama|An old couple visit children who have no time for them.
        Ugetsu|雨月物語|1953|96|Kenji Mizoguchi|Masayuki Mori,Machiko Kyō|Drama,Fantasy|A potter leaves his family for a ghostly lady in a time of war.
        The Wages of Fear|Le Salaire de la peur|1953||Henri-Georges Clouzot|Yves Montand,Charles Vanel|Thriller|Four desperate men drive nitroglycerine over bad roads.
        Roman Holiday||1953|118|William Wyler|Audrey Hepburn,Gregory Peck|Comedy,Romance|A princess plays truant for a day with a reporter.
        Seven Samurai|七人の侍|1954|207|Akira Kurosawa|Toshiro Mifune,Takashi Shimura|Action,Drama|Farmers hire masterless warriors to hold off bandits.
        Rear Window||1954|112|Alfred Hitchcock|James Stewart,Grace Kelly|Mystery,Thriller|A housebound photographer suspects a neighbour of murder.
        On the Waterfront||1954|108|Elia Kazan|Marlon Brando,Eva Marie Saint|Crime,Drama|A docker weighs testifying against the union boss.
        La Strada||1954|108|Federico Fellini|Giulietta Masina,Anthony Quinn|Drama|A gentle girl is sold to a travelling strongman.
        Godzilla|ゴジラ|1954|96|Ishirō Honda|Akira Takarada,Takashi Shimura|Science Fiction,Horror|Bomb tests wake a monster that levels Tokyo.
        Pather Panchali||1955|125|Satyajit Ray|Subir Banerjee,Karuna Banerjee|Drama|A boy and his sister grow up poor in a Bengal village.
        The Night of the Hunter||1955|92|Charles Laughton|Robert Mitchum,Lillian Gish|Noir,Thriller|A false preacher pursues two children for hidden money.
        Rebel Without a Cause||1955|111|Nicholas Ray|James Dean,Natalie Wood|Drama|Three unhappy teenagers make a family for one night.
        The Searchers||1956|119|John Ford|John Wayne,Jeffrey Hunter|Western|A bitter veteran spends years tracking his abducted niece.
        12 Angry Men||1957|96|Sidney Lumet|Henry Fonda,Lee J. Cobb|Drama|One juror's doubt holds up a murder verdict.
        The Seventh Seal|Det sjunde inseglet|1957|96|Ingmar Bergman|Max von Sydow,Bengt Ekerot|Drama,Fantasy|A knight plays chess with Death in a time of plague.
        Wild Strawberries|Smultronstället|1957|91|Ingmar Bergman|Victor Sjöström,Bibi Andersson|Drama|An old professor revisits his life on a day's drive.
        Paths of Glory||1957|88|Stanley Kubrick|Kirk Douglas,Adolphe Menjou|Drama,War|A colonel defends three soldiers picked to die for a failed attack.
        The Bridge on the River Kwai||1957|161|David Lean|Alec Guinness,William Holden|War,Adventure|A captive colonel takes pride in building the enemy's bridge.
        Mother India||1957|172|Mehboob Khan|Nargis,Sunil Dutt|Drama|A village woman raises her sons under a moneylender's thumb.
        Vertigo||1958|128|Alfred Hitchcock|James Stewart,Kim Novak|Mystery,Thriller|A detective remakes one woman in the image of another.
        Ashes and Diamonds|Popiół i diament|1958|103|Andrzej Wajda|Zbigniew Cybulski|Drama,War|On the war's last day a Polish fighter has one more man to kill.
        Cairo Station|باب الحديد|1958|77|Youssef Chahine|Youssef Chahine,Hind Rostom|Crime,Drama|A newspaper seller's longing for a drinks vendor turns violent.
        Touch of Evil||1958||Orson Welles|Charlton Heston,Orson Welles|Noir,Crime|A Mexican official exposes a border detective who plants evidence.
        The 400 Blows|Les Quatre Cents Coups|1959|99|François Truffaut|Jean-Pierre Léaud|Drama|A neglected Paris schoolboy slides into petty crime.
        Some Like It Hot||1959|121|Billy Wilder|Marilyn Monroe,Tony Curtis,Jack Lemmon|Comedy|Two musicians flee the mob in an all-women band.
        North by Northwest||1959|136|Alfred Hitchcock|Cary Grant,Eva Marie Saint|Thriller,Adventure|An advertising man is taken for a spy who does not exist.
        Ben-Hur||1959|212|William Wyler|Charlton Heston,Stephen Boyd|Adventure,History|An enslaved prince meets his betrayer in a chariot race.
        Psycho||1960|109|Alfred Hitchcock|Anthony Perkins,Janet Leigh|Horror,Thriller|A woman with stolen money stops at the wrong motel.
        Breathless|À bout de souffle|1960|90|Jean-Luc Godard|Jean-Paul Belmondo,Jean Seberg|Crime,Drama|A car thief on the run lingers in Paris for an American.
        La Dolce Vita||1960|174|Federico Fellini|Marcello Mastroianni,Anita Ekberg|Drama|A gossip writer drifts through Rome's nights.
        The Apartment||1960|125|Billy Wilder|Jack Lemmon,Shirley MacLaine|Comedy,Romance|A clerk lends his flat to his bosses for their affairs.
        L'Avventura||1960|144|Michelangelo Antonioni|Monica Vitti,Gabriele Ferzetti|Drama,Mystery|A woman vanishes on an island, and the search loses its point.
        Yojimbo|用心棒|1961|110|Akira Kurosawa|Toshiro Mifune,Tatsuya Nakadai|Action,Drama|A wandering swordsman sets two gangs against each other.
        West Side Story||1961|153|Robert Wise,Jerome Robbins|Natalie Wood,Richard Beymer|Musical,Romance|Love crosses the line between two New York gangs.
        Lawrence of Arabia||1962||David Lean|Peter O'Toole,Omar Sharif|Adventure,History|A British officer loses himself in the Arab revolt.
        To Kill a Mockingbird||1962|129|Robert Mulligan|Gregory Peck,Mary Badham|Drama|A girl watches her father defend a Black man in Alabama.
        Cléo from 5 to 7|Cléo de 5 à 7|1962|90|Agnès Varda|Corinne Marchand|Drama|A singer wanders Paris while she waits for a biopsy result.
        Harakiri|切腹|1962|133|Masaki Kobayashi|Tatsuya Nakadai|Drama|A ronin asks to die in a lord's courtyard, and first tells why.
        8½|Otto e mezzo|1963|138|Federico Fellini|Marcello Mastroianni,Claudia Cardinale|Drama|A director with no film to make retreats into memory.
        The Leopard|Il gattopardo|1963||Luchino Visconti|Burt Lancaster,Claudia Cardinale|Drama,History|A Sicilian prince watches his class give way.
        The Birds||1963|119|Alfred Hitchcock|Tippi Hedren,Rod Taylor|Horror|The birds of a seaside town attack without a reason.
        The Great Escape||1963|172|John Sturges|Steve McQueen,James Garner|War,Adventure|Allied airmen tunnel out of a German camp.
        Dr. Strangelove or: How I Learned to Stop Worrying and Love the Bomb||1964|95|Stanley Kubrick|Peter Sellers,George C. Scott|Comedy,War|A mad general starts a nuclear war that no one can recall.
        The Umbrellas of Cherbourg|Les Parapluies de Cherbourg|1964|91|Jacques Demy|Catherine Deneuve,Nino Castelnuovo|Musical,Romance|Military service parts two lovers, with every line sung.
        Mary Poppins||1964|139|Robert Stevenson|Julie Andrews,Dick Van Dyke|Musical,Family|A flying nanny sets a banker's household right.
        Goldfinger||1964|110|Guy Hamilton|Sean Connery,Gert Fröbe|Action,Thriller|James Bond uncovers a plot against Fort Knox.
        """#
}
