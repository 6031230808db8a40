extension BuiltInCatalog {
    static let middle = #"""
        The Sound of Music||1965|172|Robert Wise|Julie Andrews,Christopher Plummer|Musical,Family|A novice becomes governess to seven Austrian children.
        The Good, the Bad and the Ugly|Il buono, il brutto, il cattivo|1966||Sergio Leone|Clint Eastwood,Eli Wallach|Western|Three gunmen race to gold buried in a cemetery.
        Persona||1966|83|Ingmar Bergman|Liv Ullmann,Bibi Andersson|Drama|A nurse and a silent actress begin to blur.
        The Battle of Algiers|La battaglia di Algeri|1966|121|Gillo Pontecorvo|Brahim Hadjadj,Jean Martin|War,History|Insurgents and French paratroopers fight for the Casbah.
        Andrei Rublev|Андрей Рублёв|1966||Andrei Tarkovsky|Anatoly Solonitsyn|Drama,History|An icon painter keeps and loses faith in medieval Russia.
        Black Girl|La Noire de...|1966||Ousmane Sembène|Mbissine Thérèse Diop|Drama|A woman from Dakar finds servitude in France.
        Daisies|Sedmikrásky|1966||Věra Chytilová|Jitka Cerhová,Ivana Karbanová|Comedy|Two girls decide to be as spoiled as the world is.
        The Graduate||1967|106|Mike Nichols|Dustin Hoffman,Anne Bancroft|Comedy,Drama|An aimless young man takes up with his parents' friend.
        Bonnie and Clyde||1967|111|Arthur Penn|Warren Beatty,Faye Dunaway|Crime,Drama|Two lovers rob banks through the Depression.
        Playtime||1967||Jacques Tati|Jacques Tati|Comedy|Monsieur Hulot gets lost in a Paris of glass and steel.
        Le Samouraï||1967|105|Jean-Pierre Melville|Alain Delon|Crime,Thriller|A solitary hitman is pursued by the police and his clients.
        2001: A Space Odyssey||1968|149|Stanley Kubrick|Keir Dullea,Gary Lockwood|Science Fiction|A buried monolith sends two men and a computer to Jupiter.
        Once Upon a Time in the West|C'era una volta il West|1968|165|Sergio Leone|Henry Fonda,Claudia Cardinale|Western|A stranger with a harmonica shadows the railroad's killer.
        Rosemary's Baby||1968|137|Roman Polanski|Mia Farrow,John Cassavetes|Horror|A pregnant woman comes to fear her kindly neighbours.
        Night of the Living Dead||1968|96|George A. Romero|Duane Jones,Judith O'Dea|Horror|Strangers board up a farmhouse against the risen dead.
        Memories of Underdevelopment|Memorias del subdesarrollo|1968|97|Tomás Gutiérrez Alea|Sergio Corrieri|Drama|A well-off idler stays on in Havana after the revolution.
        Z||1969|127|Costa-Gavras|Yves Montand,Jean-Louis Trintignant|Thriller|A magistrate unpicks the official story of a politician's death.
        Butch Cassidy and the Sundance Kid||1969|110|George Roy Hill|Paul Newman,Robert Redford|Western|Two affable outlaws run all the way to Bolivia.
        M*A*S*H||1970|116|Robert Altman|Donald Sutherland,Elliott Gould|Comedy,War|Army surgeons in Korea stay sane by misbehaving.
        The Conformist|Il conformista|1970||Bernardo Bertolucci|Jean-Louis Trintignant|Drama|A man who longs to be normal agrees to kill for the Fascists.
        A Clockwork Orange||1971|136|Stanley Kubrick|Malcolm McDowell|Crime,Science Fiction|The state conditions a young thug out of his free will.
        The Godfather||1972|175|Francis Ford Coppola|Marlon Brando,Al Pacino|Crime,Drama|A Mafia chief's reluctant son takes over the family.
        Solaris|Солярис|1972|167|Andrei Tarkovsky|Donatas Banionis,Natalya Bondarchuk|Science Fiction,Drama|A living planet sends a psychologist his dead wife.
        Aguirre, the Wrath of God|Aguirre, der Zorn Gottes|1972|95|Werner Herzog|Klaus Kinski|Adventure,History|A conquistador leads a raft down the Amazon into madness.
        The Exorcist||1973|122|William Friedkin|Ellen Burstyn,Linda Blair|Horror|Two priests fight for a possessed girl.
        The Spirit of the Beehive|El espíritu de la colmena|1973|98|Víctor Erice|Ana Torrent|Drama|A child in Franco's Spain goes looking for Frankenstein's monster.
        Touki Bouki||1973||Djibril Diop Mambéty|Magaye Niang|Drama|Two lovers in Dakar hustle for the fare to Paris.
        Enter the Dragon||1973|102|Robert Clouse|Bruce Lee,John Saxon|Action|A martial artist spies on a crime lord's island tournament.
        The Sting||1973|129|George Roy Hill|Paul Newman,Robert Redford|Comedy,Crime|Two con men build a fake betting shop for one mark.
        The Godfather Part II||1974|202|Francis Ford Coppola|Al Pacino,Robert De Niro|Crime,Drama|A father builds the empire that hollows out his son.
        Chinatown||1974|130|Roman Polanski|Jack Nicholson,Faye Dunaway|Mystery,Noir|An adultery case leads to the theft of a city's water.
        Ali: Fear Eats the Soul|Angst essen Seele auf|1974|93|Rainer Werner Fassbinder|Brigitte Mira,El Hedi ben Salem|Drama,Romance|A German widow marries a younger Moroccan and is shunned.
        Jaws||1975|124|Steven Spielberg|Roy Scheider,Robert Shaw|Thriller,Adventure|Three men go after the shark that is emptying the beaches.
        One Flew Over the Cuckoo's Nest||1975|133|Miloš Forman|Jack Nicholson,Louise Fletcher|Drama|A convict in a mental ward takes on the head nurse.
        Monty Python and the Holy Grail||1975|91|Terry Gilliam,Terry Jones|Graham Chapman,John Cleese|Comedy|King Arthur seeks the Grail without a horse.
        Sholay||1975||Ramesh Sippy|Dharmendra,Amitabh Bachchan|Action,Adventure|A former policeman hires two crooks to catch a bandit.
        Jeanne Dielman, 23, quai du Commerce, 1080 Bruxelles||1975|201|Chantal Akerman|Delphine Seyrig|Drama|A widow's exact routine frays over three days.
        Picnic at Hanging Rock||1975||Peter Weir|Rachel Roberts|Mystery,Drama|Schoolgirls vanish on an outing in 1900.
        Barry Lyndon||1975|185|Stanley Kubrick|Ryan O'Neal,Marisa Berenson|Drama,History|An Irish adventurer marries a fortune and loses it.
        Taxi Driver||1976|114|Martin Scorsese|Robert De Niro,Jodie Foster|Crime,Drama|A sleepless cabbie arms himself against New York.
        Rocky||1976|120|John G. Avildsen|Sylvester Stallone,Talia Shire|Drama,Sport|A club fighter gets a shot at the champion.
        Network||1976|121|Sidney Lumet|Faye Dunaway,Peter Finch|Drama|A broadcaster turns its anchor's breakdown into ratings.
        Star Wars|Star Wars: Episode IV - A New Hope|1977|121|George Lucas|Mark Hamill,Harrison Ford|Science Fiction,Adventure|A farm boy joins the rebels against a planet-killing station.
        Annie Hall||1977|93|Woody Allen|Woody Allen,Diane Keaton|Comedy,Romance|A comedian goes back over the love that he lost.
        Halloween||1978|91|John Carpenter|Jamie Lee Curtis,Donald Pleasence|Horror|A masked killer comes home and stalks babysitters.
        The Deer Hunter||1978|183|Michael Cimino|Robert De Niro,Christopher Walken|Drama,War|Vietnam breaks three friends from a steel town.
        Alien||1979|117|Ridley Scott|Sigourney Weaver,Tom Skerritt|Horror,Science Fiction|A freighter's crew answers a signal and brings something aboard.
        Apocalypse Now||1979|147|Francis Ford Coppola|Martin Sheen,Marlon Brando|War,Drama|A captain goes upriver to kill a renegade colonel.
        Stalker|Сталкер|1979|162|Andrei Tarkovsky|Alexander Kaidanovsky|Science Fiction,Drama|A guide leads two men towards a room that grants wishes.
        The Shining||1980||Stanley Kubrick|Jack Nicholson,Shelley Duvall|Horror|A snowbound hotel turns its caretaker against his family.
        The Empire Strikes Back|Star Wars: Episode V - The Empire Strikes Back|1980|124|Irvin Kershner|Mark Hamill,Harrison Ford|Science Fiction,Adventure|The rebels scatter while Luke trains and learns who he is.
        Raging Bull||1980|129|Martin Scorsese|Robert De Niro,Joe Pesci|Drama,Sport|A boxer's jealousy wrecks everyone near him.
        Raiders of the Lost Ark||1981|115|Steven Spielberg|Harrison Ford,Karen Allen|Adventure,Action|An archaeologist races the Nazis to the Ark of the Covenant.
        Das Boot||1981||Wolfgang Petersen|Jürgen Prochnow|War,Drama|A U-boat crew endures tedium and depth charges.
        Blade Runner||1982|117|Ridley Scott|Harrison Ford,Rutger Hauer|Science Fiction,Noir|A detective hunts artificial people who want more life.
        E.T. the Extra-Terrestrial||1982|115|Steven Spielberg|Henry Thomas,Drew Barrymore|Science Fiction,Family|A boy hides a stranded alien and helps it to call home.
        The Thing||1982|109|John Carpenter|Kurt Russell|Horror,Science Fiction|Something at an Antarctic base can pass for any of the men.
        Fanny and Alexander|Fanny och Alexander|1982|188|Ingmar Bergman|Bertil Guve,Pernilla Allwin|Drama|Two children of a theatre family fall under a stern bishop.
        Return of the Jedi|Star Wars: Episode VI - Return of the Jedi|1983|131|Richard Marquand|Mark Hamill,Harrison Ford|Science Fiction,Adventure|Luke faces the Emperor in the hope of saving his father.
        The Terminator||1984|107|James Cameron|Arnold Schwarzenegger,Linda Hamilton|Science Fiction,Action|A machine from the future hunts a waitress.
        Amadeus||1984|160|Miloš Forman|F. Murray Abraham,Tom Hulce|Drama,Music|A court composer makes war on God through Mozart.
        Paris, Texas||1984|145|Wim Wenders|Harry Dean Stanton,Nastassja Kinski|Drama|A man walks out of the desert to find his son and wife.
        Ghostbusters||1984|105|Ivan Reitman|Bill Murray,Dan Aykroyd|Comedy,Fantasy|Sacked academics go into business catching ghosts.
        This Is Spinal Tap||1984|82|Rob Reiner|Christopher Guest,Michael McKean|Comedy,Music|A fading rock band's tour shrinks on camera.
        Back to the Future||1985|116|Robert Zemeckis|Michael J. Fox,Christopher Lloyd|Science Fiction,Comedy|A teenager stuck in 1955 must make his parents fall in love.
        Ran|乱|1985|162|Akira Kurosawa|Tatsuya Nakadai|Drama,War|A warlord divides his realm among sons who destroy it.
        Come and See|Иди и смотри|1985|142|Elem Klimov|Aleksei Kravchenko|War,Drama|A boy joins the partisans and sees Belarus burn.
        Brazil||1985||Terry Gilliam|Jonathan Pryce,Robert De Niro|Science Fiction,Comedy|A dreaming clerk tries to correct a fatal typing error.
        Aliens||1986|137|James Cameron|Sigourney Weaver,Michael Biehn|Science Fiction,Action|Ripley returns with marines to a colony gone silent.
        Blue Velvet||1986|120|David Lynch|Kyle MacLachlan,Isabella Rossellini|Mystery,Thriller|A severed ear leads a student under his town's surface.
        Stand by Me||1986|89|Rob Reiner|Wil Wheaton,River Phoenix|Drama,Adventure|Four boys follow the railway to see a body.
        Wings of Desire|Der Himmel über Berlin|1987|128|Wim Wenders|Bruno Ganz|Fantasy,Drama|An angel over Berlin gives up eternity for a trapeze artist.
        The Princess Bride||1987|98|Rob Reiner|Cary Elwes,Robin Wright|Adventure,Comedy|A grandfather reads out a tale of fencing, giants and true love.
        Babette's Feast|Babettes gæstebud|1987|103|Gabriel Axel|Stéphane Audran|Drama|A French cook spends a fortune on one dinner for a pious village.
        Yeelen||1987|105|Souleymane Cissé|Issiaka Kane|Drama,Fantasy|A young Bambara man is hunted by his sorcerer father.
        Full Metal Jacket||1987|116|Stanley Kubrick|Matthew Modine,R. Lee Ermey|War,Drama|Recruits are remade in boot camp and sent to Vietnam.
        My Neighbor Totoro|となりのトトロ|1988|86|Hayao Miyazaki||Animation,Family|Two sisters meet the spirits of the wood by their new home.
        Grave of the Fireflies|火垂るの墓|1988|89|Isao Takahata||Animation,War|A boy and his small sister starve in firebombed Japan.
        Akira|アキラ|1988|124|Katsuhiro Otomo||Animation,Science Fiction|A biker's new powers threaten Neo-Tokyo.
        Cinema Paradiso|Nuovo Cinema Paradiso|1988||Giuseppe Tornatore|Philippe Noiret,Salvatore Cascio|Drama|A director remembers the projectionist of his Sicilian boyhood.
        Die Hard||1988|132|John McTiernan|Bruce Willis,Alan Rickman|Action,Thriller|A barefoot policeman takes on the gang holding a tower.
        Do the Right Thing||1989|120|Spike Lee|Spike Lee,Danny Aiello|Drama|A Brooklyn block boils over on the hottest day.
        When Harry Met Sally...||1989|95|Rob Reiner|Billy Crystal,Meg Ryan|Comedy,Romance|Two friends take twelve years to notice.
        Goodfellas||1990|145|Martin Scorsese|Ray Liotta,Robert De Niro|Crime,Drama|A gangster recounts his rise, and why he turned witness.
        Close-Up|کلوزآپ، نمای نزدیک|1990|98|Abbas Kiarostami|Hossain Sabzian|Drama,Documentary|A man who posed as a film director re-enacts his own case.
        The Silence of the Lambs||1991|118|Jonathan Demme|Jodie Foster,Anthony Hopkins|Thriller,Crime|An FBI trainee bargains with one killer to catch another.
        Terminator 2: Judgment Day||1991|137|James Cameron|Arnold Schwarzenegger,Linda Hamilton|Science Fiction,Action|A reprogrammed machine guards the boy who will lead mankind.
        Raise the Red Lantern|大红灯笼高高挂|1991|125|Zhang Yimou|Gong Li|Drama|A fourth wife competes for favour in a rich man's house.
        Thelma & Louise||1991|130|Ridley Scott|Susan Sarandon,Geena Davis|Crime,Drama|Two friends' weekend away becomes a flight from the law.
        Beauty and the Beast||1991|84|Gary Trousdale,Kirk Wise|Paige O'Hara,Robby Benson|Animation,Musical|A bookish girl takes her father's place in a cursed castle.
        Unforgiven||1992|130|Clint Eastwood|Clint Eastwood,Gene Hackman|Western|A retired killer takes one more bounty.
        Reservoir Dogs||1992|99|Quentin Tarantino|Harvey Keitel,Tim Roth|Crime,Thriller|After a botched robbery, thieves look for the informer.
        Schindler's List||1993|195|Steven Spielberg|Liam Neeson,Ralph Fiennes|Drama,History|A war profiteer spends his fortune to save his Jewish workers.
        Jurassic Park||1993|127|Steven Spielberg|Sam Neill,Laura Dern|Adventure,Science Fiction|The fences fail at a park of cloned dinosaurs.
        Groundhog Day||1993|101|Harold Ramis|Bill Murray,Andie MacDowell|Comedy,Fantasy|A sour weatherman wakes to the same day again and again.
        The Piano||1993|121|Jane Campion|Holly Hunter,Harvey Keitel|Drama,Romance|A mute bride in New Zealand bargains to get her piano back.
        Three Colours: Blue|Trois couleurs: Bleu|1993||Krzysztof Kieślowski|Juliette Binoche|Drama|A composer's widow tries to live without ties.
        Farewell My Concubine|霸王别姬|1993|171|Chen Kaige|Leslie Cheung,Gong Li|Drama,History|Two Peking opera stars live through half a century of upheaval.
        Pulp Fiction||1994|154|Quentin Tarantino|John Travolta,Samuel L. Jackson|Crime|Hitmen, a boxer and a gangster's wife cross paths out of order.
        The Shawshank Redemption||1994|142|Frank Darabont|Tim Robbins,Morgan Freeman|Drama|A wrongly jailed banker keeps his hope for nineteen years.
        Forrest Gump||1994|142|Robert Zemeckis|Tom Hanks,Robin Wright|Drama,Comedy|A simple man wanders through decades of American history.
        The Lion King||1994|88|Roger Allers,Rob Minkoff|Matthew Broderick,James Earl Jones|Animation,Family|An exiled cub returns to face his uncle.
        Chungking Express|重慶森林|1994|102|Wong Kar-wai|Tony Leung Chiu-wai,Faye Wong|Romance,Drama|Two jilted Hong Kong policemen brush against new love.
        """#
}
