extension BuiltInCatalog {
    /// The films from 1995 to 2023.
    static let recent = """
        title: Toy Story
        year: 1995
        minutes: 81
        directors: John Lasseter
        cast: Tom Hanks, Tim Allen
        genres: Animation, Comedy
        overview: A cowboy doll is displaced by a space ranger.

        title: Se7en
        original: Seven
        year: 1995
        minutes: 127
        directors: David Fincher
        cast: Brad Pitt, Morgan Freeman
        genres: Crime, Thriller
        overview: Two detectives follow murders staged as the deadly sins.

        title: Heat
        year: 1995
        minutes: 170
        directors: Michael Mann
        cast: Al Pacino, Robert De Niro
        genres: Crime, Thriller
        overview: A master thief and a detective recognise each other.

        title: La Haine
        year: 1995
        minutes: 98
        directors: Mathieu Kassovitz
        cast: Vincent Cassel, Saïd Taghmaoui
        genres: Drama
        overview: Three friends from a Paris estate spend the day after a riot.

        title: Before Sunrise
        year: 1995
        minutes: 101
        directors: Richard Linklater
        cast: Ethan Hawke, Julie Delpy
        genres: Romance, Drama
        overview: Two strangers talk through one night in Vienna.

        title: Dilwale Dulhania Le Jayenge
        year: 1995
        directors: Aditya Chopra
        cast: Shah Rukh Khan, Kajol
        genres: Romance, Musical
        overview: A suitor sets out to win over the family of a promised bride.

        title: The Usual Suspects
        year: 1995
        minutes: 106
        directors: Bryan Singer
        cast: Kevin Spacey, Gabriel Byrne
        genres: Crime, Mystery
        overview: A survivor tells the police of a crime lord whom no one has seen.

        title: Fargo
        year: 1996
        minutes: 98
        directors: Joel Coen, Ethan Coen
        cast: Frances McDormand, William H. Macy
        genres: Crime, Comedy
        overview: A pregnant police chief unravels a bungled kidnapping.

        title: Trainspotting
        year: 1996
        minutes: 93
        directors: Danny Boyle
        cast: Ewan McGregor, Robert Carlyle
        genres: Drama
        overview: An Edinburgh addict tries to quit heroin and his friends.

        title: Titanic
        year: 1997
        minutes: 194
        directors: James Cameron
        cast: Leonardo DiCaprio, Kate Winslet
        genres: Romance, Drama
        overview: Love crosses the classes on a doomed liner.

        title: Princess Mononoke
        original: もののけ姫
        year: 1997
        minutes: 133
        directors: Hayao Miyazaki
        genres: Animation, Fantasy
        overview: A cursed prince stands between an ironworks and the forest gods.

        title: Life Is Beautiful
        original: La vita è bella
        year: 1997
        minutes: 116
        directors: Roberto Benigni
        cast: Roberto Benigni, Nicoletta Braschi
        genres: Comedy, Drama
        overview: A father tells his son that the camp is a game.

        title: Good Will Hunting
        year: 1997
        minutes: 126
        directors: Gus Van Sant
        cast: Matt Damon, Robin Williams
        genres: Drama
        overview: A janitor with a gift for mathematics meets a patient therapist.

        title: The Big Lebowski
        year: 1998
        minutes: 117
        directors: Joel Coen, Ethan Coen
        cast: Jeff Bridges, John Goodman
        genres: Comedy, Crime
        overview: A bowler wants his rug replaced and gets a kidnapping.

        title: Saving Private Ryan
        year: 1998
        minutes: 169
        directors: Steven Spielberg
        cast: Tom Hanks, Matt Damon
        genres: War, Drama
        overview: A squad crosses Normandy to bring one soldier home.

        title: The Truman Show
        year: 1998
        minutes: 103
        directors: Peter Weir
        cast: Jim Carrey, Laura Linney
        genres: Comedy, Drama
        overview: A man learns that his life is a television programme.

        title: Central Station
        original: Central do Brasil
        year: 1998
        directors: Walter Salles
        cast: Fernanda Montenegro
        genres: Drama
        overview: A jaded letter writer helps a boy to look for his father.

        title: Run Lola Run
        original: Lola rennt
        year: 1998
        minutes: 80
        directors: Tom Tykwer
        cast: Franka Potente
        genres: Thriller
        overview: A woman has twenty minutes to find a fortune, three times over.

        title: The Matrix
        year: 1999
        minutes: 136
        directors: Lana Wachowski, Lilly Wachowski
        cast: Keanu Reeves, Laurence Fishburne
        genres: Science Fiction, Action
        overview: A hacker learns that the world is a simulation.

        title: Fight Club
        year: 1999
        minutes: 139
        directors: David Fincher
        cast: Edward Norton, Brad Pitt
        genres: Drama
        overview: An insomniac and a soap salesman start a club that becomes an army.

        title: All About My Mother
        original: Todo sobre mi madre
        year: 1999
        minutes: 101
        directors: Pedro Almodóvar
        cast: Cecilia Roth, Penélope Cruz
        genres: Drama
        overview: A bereaved mother goes to Barcelona to find her son's father.

        title: Beau Travail
        year: 1999
        directors: Claire Denis
        cast: Denis Lavant
        genres: Drama
        overview: A Legion sergeant in Djibouti is undone by envy of a recruit.

        title: The Sixth Sense
        year: 1999
        minutes: 107
        directors: M. Night Shyamalan
        cast: Bruce Willis, Haley Joel Osment
        genres: Mystery, Thriller
        overview: A psychologist treats a boy who sees the dead.

        title: In the Mood for Love
        original: 花樣年華
        year: 2000
        minutes: 98
        directors: Wong Kar-wai
        cast: Maggie Cheung, Tony Leung Chiu-wai
        genres: Romance, Drama
        overview: Two neighbours find that their spouses are lovers.

        title: Yi Yi
        original: 一一
        year: 2000
        minutes: 173
        directors: Edward Yang
        cast: Wu Nien-jen
        genres: Drama
        overview: A Taipei family lives from a wedding to a funeral.

        title: Crouching Tiger, Hidden Dragon
        original: 臥虎藏龍
        year: 2000
        minutes: 120
        directors: Ang Lee
        cast: Chow Yun-fat, Michelle Yeoh
        genres: Action, Romance
        overview: A stolen sword draws two warriors to a gifted young thief.

        title: Gladiator
        year: 2000
        minutes: 155
        directors: Ridley Scott
        cast: Russell Crowe, Joaquin Phoenix
        genres: Action, Drama
        overview: A betrayed general fights his way back through the arena.

        title: Memento
        year: 2000
        minutes: 113
        directors: Christopher Nolan
        cast: Guy Pearce, Carrie-Anne Moss
        genres: Mystery, Thriller
        overview: A man who forms no memories hunts his wife's killer.

        title: Amores Perros
        year: 2000
        minutes: 154
        directors: Alejandro González Iñárritu
        cast: Gael García Bernal
        genres: Drama
        overview: A car crash joins three lives in Mexico City.

        title: Spirited Away
        original: 千と千尋の神隠し
        year: 2001
        minutes: 125
        directors: Hayao Miyazaki
        genres: Animation, Fantasy
        overview: A girl works in a bathhouse for spirits to free her parents.

        title: Amélie
        original: Le Fabuleux Destin d'Amélie Poulain
        year: 2001
        minutes: 122
        directors: Jean-Pierre Jeunet
        cast: Audrey Tautou, Mathieu Kassovitz
        genres: Comedy, Romance
        overview: A shy waitress secretly mends her neighbours' lives.

        title: Mulholland Drive
        year: 2001
        minutes: 147
        directors: David Lynch
        cast: Naomi Watts, Laura Harring
        genres: Mystery, Drama
        overview: A hopeful actress and an amnesiac dream through Los Angeles.

        title: The Lord of the Rings: The Fellowship of the Ring
        year: 2001
        minutes: 178
        directors: Peter Jackson
        cast: Elijah Wood, Ian McKellen
        genres: Fantasy, Adventure
        overview: Nine companions set out to destroy a ring of power.

        title: Lagaan
        year: 2001
        minutes: 224
        directors: Ashutosh Gowariker
        cast: Aamir Khan
        genres: Drama, Sport
        overview: Villagers stake their taxes on a cricket match with the British.

        title: Shrek
        year: 2001
        minutes: 90
        directors: Andrew Adamson, Vicky Jenson
        cast: Mike Myers, Eddie Murphy
        genres: Animation, Comedy
        overview: An ogre rescues a princess to get his swamp back.

        title: City of God
        original: Cidade de Deus
        year: 2002
        minutes: 130
        directors: Fernando Meirelles, Kátia Lund
        cast: Alexandre Rodrigues
        genres: Crime, Drama
        overview: A young photographer records the gang wars of his Rio favela.

        title: The Lord of the Rings: The Two Towers
        year: 2002
        minutes: 179
        directors: Peter Jackson
        cast: Elijah Wood, Ian McKellen
        genres: Fantasy, Adventure
        overview: The broken fellowship fights on while Gollum guides the ring.

        title: The Pianist
        year: 2002
        minutes: 150
        directors: Roman Polanski
        cast: Adrien Brody
        genres: Drama, War
        overview: A Jewish musician survives in the ruins of Warsaw.

        title: The Lord of the Rings: The Return of the King
        year: 2003
        minutes: 201
        directors: Peter Jackson
        cast: Elijah Wood, Viggo Mortensen
        genres: Fantasy, Adventure
        overview: Gondor holds out while two hobbits climb Mount Doom.

        title: Oldboy
        original: 올드보이
        year: 2003
        minutes: 120
        directors: Park Chan-wook
        cast: Choi Min-sik
        genres: Thriller, Mystery
        overview: A man locked up for fifteen years is let out to learn why.

        title: Memories of Murder
        original: 살인의 추억
        year: 2003
        minutes: 131
        directors: Bong Joon-ho
        cast: Song Kang-ho
        genres: Crime, Mystery
        overview: Country detectives flounder after a serial killer.

        title: Lost in Translation
        year: 2003
        minutes: 102
        directors: Sofia Coppola
        cast: Bill Murray, Scarlett Johansson
        genres: Drama, Comedy
        overview: Two sleepless Americans keep each other company in Tokyo.

        title: Finding Nemo
        year: 2003
        minutes: 100
        directors: Andrew Stanton
        cast: Albert Brooks, Ellen DeGeneres
        genres: Animation, Family
        overview: An anxious clownfish crosses the ocean for his son.

        title: Eternal Sunshine of the Spotless Mind
        year: 2004
        minutes: 108
        directors: Michel Gondry
        cast: Jim Carrey, Kate Winslet
        genres: Romance, Science Fiction
        overview: A man has his ex erased from memory and regrets it midway.

        title: The Incredibles
        year: 2004
        minutes: 115
        directors: Brad Bird
        cast: Craig T. Nelson, Holly Hunter
        genres: Animation, Action
        overview: A family of retired superheroes goes back to work.

        title: Brokeback Mountain
        year: 2005
        minutes: 134
        directors: Ang Lee
        cast: Heath Ledger, Jake Gyllenhaal
        genres: Drama, Romance
        overview: Two ranch hands hide their love for twenty years.

        title: Pan's Labyrinth
        original: El laberinto del fauno
        year: 2006
        minutes: 118
        directors: Guillermo del Toro
        cast: Ivana Baquero, Sergi López
        genres: Fantasy, War
        overview: A faun sets three tasks for a Francoist captain's stepdaughter.

        title: The Lives of Others
        original: Das Leben der Anderen
        year: 2006
        minutes: 137
        directors: Florian Henckel von Donnersmarck
        cast: Ulrich Mühe
        genres: Drama, Thriller
        overview: A Stasi listener starts to protect the writer he spies on.

        title: Children of Men
        year: 2006
        minutes: 109
        directors: Alfonso Cuarón
        cast: Clive Owen, Julianne Moore
        genres: Science Fiction, Thriller
        overview: In a barren world a man escorts the one pregnant woman.

        title: The Departed
        year: 2006
        minutes: 151
        directors: Martin Scorsese
        cast: Leonardo DiCaprio, Matt Damon
        genres: Crime, Thriller
        overview: A mole in the police and a mole in the mob hunt each other.

        title: No Country for Old Men
        year: 2007
        minutes: 122
        directors: Joel Coen, Ethan Coen
        cast: Javier Bardem, Tommy Lee Jones
        genres: Crime, Thriller
        overview: A hunter takes drug money and draws an implacable killer.

        title: There Will Be Blood
        year: 2007
        minutes: 158
        directors: Paul Thomas Anderson
        cast: Daniel Day-Lewis, Paul Dano
        genres: Drama
        overview: An oilman and a preacher contend for a California town.

        title: 4 Months, 3 Weeks and 2 Days
        original: 4 luni, 3 săptămâni și 2 zile
        year: 2007
        minutes: 113
        directors: Cristian Mungiu
        cast: Anamaria Marinca
        genres: Drama
        overview: A student arranges a friend's illegal abortion in 1987 Romania.

        title: Persepolis
        year: 2007
        minutes: 96
        directors: Marjane Satrapi, Vincent Paronnaud
        genres: Animation, Drama
        overview: An outspoken girl grows up through Iran's revolution.

        title: Ratatouille
        year: 2007
        minutes: 111
        directors: Brad Bird
        cast: Patton Oswalt
        genres: Animation, Comedy
        overview: A rat cooks in a Paris restaurant from under a hat.

        title: The Dark Knight
        year: 2008
        minutes: 152
        directors: Christopher Nolan
        cast: Christian Bale, Heath Ledger
        genres: Action, Crime
        overview: The Joker sets out to prove that Gotham's best can be broken.

        title: WALL·E
        year: 2008
        minutes: 98
        directors: Andrew Stanton
        cast: Ben Burtt, Elissa Knight
        genres: Animation, Science Fiction
        overview: The last rubbish robot on Earth follows his love into space.

        title: Let the Right One In
        original: Låt den rätte komma in
        year: 2008
        minutes: 114
        directors: Tomas Alfredson
        cast: Kåre Hedebrant, Lina Leandersson
        genres: Horror, Drama
        overview: A bullied boy befriends the vampire next door.

        title: Slumdog Millionaire
        year: 2008
        minutes: 120
        directors: Danny Boyle
        cast: Dev Patel, Freida Pinto
        genres: Drama, Romance
        overview: A Mumbai orphan's life has taught him every quiz answer.

        title: Up
        year: 2009
        minutes: 96
        directors: Pete Docter
        cast: Ed Asner, Christopher Plummer
        genres: Animation, Adventure
        overview: A widower flies his house to South America on balloons.

        title: The Secret in Their Eyes
        original: El secreto de sus ojos
        year: 2009
        minutes: 129
        directors: Juan José Campanella
        cast: Ricardo Darín
        genres: Mystery, Drama
        overview: A retired court officer writes up the case that never left him.

        title: Avatar
        year: 2009
        minutes: 162
        directors: James Cameron
        cast: Sam Worthington, Zoe Saldana
        genres: Science Fiction, Adventure
        overview: A marine in an alien body changes sides.

        title: Inglourious Basterds
        year: 2009
        minutes: 153
        directors: Quentin Tarantino
        cast: Brad Pitt, Christoph Waltz
        genres: War
        overview: Two plots against the Nazi leaders meet in a Paris cinema.

        title: Inception
        year: 2010
        minutes: 148
        directors: Christopher Nolan
        cast: Leonardo DiCaprio, Joseph Gordon-Levitt
        genres: Science Fiction, Action
        overview: Thieves plant an idea in a dream within a dream.

        title: The Social Network
        year: 2010
        minutes: 120
        directors: David Fincher
        cast: Jesse Eisenberg, Andrew Garfield
        genres: Drama
        overview: Facebook's founding is told through two lawsuits.

        title: Uncle Boonmee Who Can Recall His Past Lives
        year: 2010
        minutes: 114
        directors: Apichatpong Weerasethakul
        cast: Thanapat Saisaymar
        genres: Drama, Fantasy
        overview: A dying Thai farmer is visited by his dead and his lost.

        title: A Separation
        original: جدایی نادر از سیمین
        year: 2011
        minutes: 123
        directors: Asghar Farhadi
        cast: Leila Hatami, Peyman Moaadi
        genres: Drama
        overview: A Tehran couple's parting drags two families to court.

        title: Once Upon a Time in Anatolia
        original: Bir Zamanlar Anadolu'da
        year: 2011
        minutes: 157
        directors: Nuri Bilge Ceylan
        cast: Muhammet Uzuner
        genres: Crime, Drama
        overview: Officials drive the steppe all night in search of a body.

        title: The Hunt
        original: Jagten
        year: 2012
        minutes: 115
        directors: Thomas Vinterberg
        cast: Mads Mikkelsen
        genres: Drama
        overview: A child's lie turns a village against a teacher.

        title: Wadjda
        year: 2012
        minutes: 98
        directors: Haifaa al-Mansour
        cast: Waad Mohammed
        genres: Drama
        overview: A Saudi girl enters a Quran contest to buy a bicycle.

        title: 12 Years a Slave
        year: 2013
        minutes: 134
        directors: Steve McQueen
        cast: Chiwetel Ejiofor, Lupita Nyong'o
        genres: Drama, History
        overview: A free New Yorker is kidnapped and sold in Louisiana.

        title: Ida
        year: 2013
        minutes: 82
        directors: Paweł Pawlikowski
        cast: Agata Trzebuchowska, Agata Kulesza
        genres: Drama
        overview: A Polish novice learns before her vows that she is Jewish.

        title: The Grand Budapest Hotel
        year: 2014
        minutes: 99
        directors: Wes Anderson
        cast: Ralph Fiennes, Tony Revolori
        genres: Comedy, Adventure
        overview: A concierge and his lobby boy make off with a painting.

        title: Interstellar
        year: 2014
        minutes: 169
        directors: Christopher Nolan
        cast: Matthew McConaughey, Anne Hathaway
        genres: Science Fiction, Drama
        overview: A pilot leaves his children to find mankind another world.

        title: Whiplash
        year: 2014
        minutes: 106
        directors: Damien Chazelle
        cast: Miles Teller, J. K. Simmons
        genres: Drama, Music
        overview: A jazz drummer submits to a merciless teacher.

        title: Timbuktu
        year: 2014
        minutes: 96
        directors: Abderrahmane Sissako
        cast: Ibrahim Ahmed
        genres: Drama
        overview: A herdsman's family meets the rule of jihadists.

        title: Mad Max: Fury Road
        year: 2015
        minutes: 120
        directors: George Miller
        cast: Tom Hardy, Charlize Theron
        genres: Action, Science Fiction
        overview: A tyrant's wives flee across the desert in a war rig.

        title: Inside Out
        year: 2015
        minutes: 95
        directors: Pete Docter
        cast: Amy Poehler, Phyllis Smith
        genres: Animation, Family
        overview: Joy and Sadness get lost in the mind of an uprooted girl.

        title: Moonlight
        year: 2016
        minutes: 111
        directors: Barry Jenkins
        cast: Trevante Rhodes, Mahershala Ali
        genres: Drama
        overview: A gay Black boy in Miami is seen at three ages.

        title: Arrival
        year: 2016
        minutes: 116
        directors: Denis Villeneuve
        cast: Amy Adams, Jeremy Renner
        genres: Science Fiction, Drama
        overview: A linguist learns an alien script that changes her sense of time.

        title: La La Land
        year: 2016
        minutes: 128
        directors: Damien Chazelle
        cast: Emma Stone, Ryan Gosling
        genres: Musical, Romance
        overview: An actress and a pianist choose between love and ambition.

        title: Your Name
        original: 君の名は。
        year: 2016
        minutes: 106
        directors: Makoto Shinkai
        genres: Animation, Romance
        overview: A town girl and a Tokyo boy wake in each other's bodies.

        title: Get Out
        year: 2017
        minutes: 104
        directors: Jordan Peele
        cast: Daniel Kaluuya, Allison Williams
        genres: Horror, Thriller
        overview: A Black man's visit to his white girlfriend's parents is a trap.

        title: Coco
        year: 2017
        minutes: 105
        directors: Lee Unkrich
        cast: Anthony Gonzalez, Gael García Bernal
        genres: Animation, Family
        overview: A boy forbidden music crosses into the land of the dead.

        title: Lady Bird
        year: 2017
        minutes: 94
        directors: Greta Gerwig
        cast: Saoirse Ronan, Laurie Metcalf
        genres: Comedy, Drama
        overview: A Sacramento senior spars with her mother and plans her escape.

        title: Roma
        year: 2018
        minutes: 135
        directors: Alfonso Cuarón
        cast: Yalitza Aparicio
        genres: Drama
        overview: A maid holds a Mexico City household together.

        title: Shoplifters
        original: 万引き家族
        year: 2018
        minutes: 121
        directors: Hirokazu Kore-eda
        cast: Lily Franky, Sakura Andō
        genres: Drama
        overview: A family of petty thieves takes in a neglected girl.

        title: Spider-Man: Into the Spider-Verse
        year: 2018
        minutes: 117
        directors: Bob Persichetti, Peter Ramsey, Rodney Rothman
        cast: Shameik Moore, Jake Johnson
        genres: Animation, Action
        overview: A Brooklyn teenager learns the job from other worlds' Spider-people.

        title: Parasite
        original: 기생충
        year: 2019
        minutes: 132
        directors: Bong Joon-ho
        cast: Song Kang-ho, Cho Yeo-jeong
        genres: Thriller, Comedy
        overview: A poor family talks its way, one by one, into a rich one's house.

        title: Portrait of a Lady on Fire
        original: Portrait de la jeune fille en feu
        year: 2019
        minutes: 122
        directors: Céline Sciamma
        cast: Noémie Merlant, Adèle Haenel
        genres: Romance, Drama
        overview: A painter falls for the bride whom she must paint in secret.

        title: Knives Out
        year: 2019
        minutes: 130
        directors: Rian Johnson
        cast: Daniel Craig, Ana de Armas
        genres: Mystery, Comedy
        overview: A detective questions a dead novelist's grasping family.

        title: Drive My Car
        original: ドライブ・マイ・カー
        year: 2021
        minutes: 179
        directors: Ryusuke Hamaguchi
        cast: Hidetoshi Nishijima, Tōko Miura
        genres: Drama
        overview: A widowed director opens up to his young driver.

        title: Dune
        original: Dune: Part One
        year: 2021
        minutes: 155
        directors: Denis Villeneuve
        cast: Timothée Chalamet, Rebecca Ferguson
        genres: Science Fiction, Adventure
        overview: A duke's heir flees into the desert of the spice planet.

        title: The Worst Person in the World
        original: Verdens verste menneske
        year: 2021
        minutes: 128
        directors: Joachim Trier
        cast: Renate Reinsve
        genres: Drama, Romance
        overview: An Oslo woman tries on careers and loves as she turns thirty.

        title: Everything Everywhere All at Once
        year: 2022
        minutes: 139
        directors: Daniel Kwan, Daniel Scheinert
        cast: Michelle Yeoh, Ke Huy Quan
        genres: Science Fiction, Comedy
        overview: A laundromat owner borrows skills from her other lives.

        title: RRR
        year: 2022
        directors: S. S. Rajamouli
        cast: N. T. Rama Rao Jr., Ram Charan
        genres: Action, Drama
        overview: Two friends on opposite sides take on the British Raj.

        title: Oppenheimer
        year: 2023
        minutes: 180
        directors: Christopher Nolan
        cast: Cillian Murphy, Emily Blunt
        genres: Drama, History
        overview: The physicist who built the bomb is made to answer for his doubts.

        title: Anatomy of a Fall
        original: Anatomie d'une chute
        year: 2023
        minutes: 151
        directors: Justine Triet
        cast: Sandra Hüller
        genres: Drama, Crime
        overview: A writer's marriage goes on trial after her husband's death.

        title: Past Lives
        year: 2023
        minutes: 105
        directors: Celine Song
        cast: Greta Lee, Teo Yoo
        genres: Drama, Romance
        overview: Childhood friends from Seoul meet again in New York.

        title: Barbie
        year: 2023
        minutes: 114
        directors: Greta Gerwig
        cast: Margot Robbie, Ryan Gosling
        genres: Comedy, Fantasy
        overview: A doll with thoughts of death visits the real world.
        """
}
