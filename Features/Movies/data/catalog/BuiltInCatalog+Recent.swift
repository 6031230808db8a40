extension BuiltInCatalog {
    static let recent = #"""
        Toy Story||1995|81|John Lasseter|Tom Hanks,Tim Allen|Animation,Comedy|A cowboy doll is displaced by a space ranger.
        Se7en|Seven|1995|127|David Fincher|Brad Pitt,Morgan Freeman|Crime,Thriller|Two detectives follow murders staged as the deadly sins.
        Heat||1995|170|Michael Mann|Al Pacino,Robert De Niro|Crime,Thriller|A master thief and a detective recognise each other.
        La Haine||1995|98|Mathieu Kassovitz|Vincent Cassel,Saïd Taghmaoui|Drama|Three friends from a Paris estate spend the day after a riot.
        Before Sunrise||1995|101|Richard Linklater|Ethan Hawke,Julie Delpy|Romance,Drama|Two strangers talk through one night in Vienna.
        Dilwale Dulhania Le Jayenge||1995||Aditya Chopra|Shah Rukh Khan,Kajol|Romance,Musical|A suitor sets out to win over the family of a promised bride.
        The Usual Suspects||1995|106|Bryan Singer|Kevin Spacey,Gabriel Byrne|Crime,Mystery|A survivor tells the police of a crime lord whom no one has seen.
        Fargo||1996|98|Joel Coen,Ethan Coen|Frances McDormand,William H. Macy|Crime,Comedy|A pregnant police chief unravels a bungled kidnapping.
        Trainspotting||1996|93|Danny Boyle|Ewan McGregor,Robert Carlyle|Drama|An Edinburgh addict tries to quit heroin and his friends.
        Titanic||1997|194|James Cameron|Leonardo DiCaprio,Kate Winslet|Romance,Drama|Love crosses the classes on a doomed liner.
        Princess Mononoke|もののけ姫|1997|133|Hayao Miyazaki||Animation,Fantasy|A cursed prince stands between an ironworks and the forest gods.
        Life Is Beautiful|La vita è bella|1997|116|Roberto Benigni|Roberto Benigni,Nicoletta Braschi|Comedy,Drama|A father tells his son that the camp is a game.
        Good Will Hunting||1997|126|Gus Van Sant|Matt Damon,Robin Williams|Drama|A janitor with a gift for mathematics meets a patient therapist.
        The Big Lebowski||1998|117|Joel Coen,Ethan Coen|Jeff Bridges,John Goodman|Comedy,Crime|A bowler wants his rug replaced and gets a kidnapping.
        Saving Private Ryan||1998|169|Steven Spielberg|Tom Hanks,Matt Damon|War,Drama|A squad crosses Normandy to bring one soldier home.
        The Truman Show||1998|103|Peter Weir|Jim Carrey,Laura Linney|Comedy,Drama|A man learns that his life is a television programme.
        Central Station|Central do Brasil|1998||Walter Salles|Fernanda Montenegro|Drama|A jaded letter writer helps a boy to look for his father.
        Run Lola Run|Lola rennt|1998|80|Tom Tykwer|Franka Potente|Thriller|A woman has twenty minutes to find a fortune, three times over.
        The Matrix||1999|136|Lana Wachowski,Lilly Wachowski|Keanu Reeves,Laurence Fishburne|Science Fiction,Action|A hacker learns that the world is a simulation.
        Fight Club||1999|139|David Fincher|Edward Norton,Brad Pitt|Drama|An insomniac and a soap salesman start a club that becomes an army.
        All About My Mother|Todo sobre mi madre|1999|101|Pedro Almodóvar|Cecilia Roth,Penélope Cruz|Drama|A bereaved mother goes to Barcelona to find her son's father.
        Beau Travail||1999||Claire Denis|Denis Lavant|Drama|A Legion sergeant in Djibouti is undone by envy of a recruit.
        The Sixth Sense||1999|107|M. Night Shyamalan|Bruce Willis,Haley Joel Osment|Mystery,Thriller|A psychologist treats a boy who sees the dead.
        In the Mood for Love|花樣年華|2000|98|Wong Kar-wai|Maggie Cheung,Tony Leung Chiu-wai|Romance,Drama|Two neighbours find that their spouses are lovers.
        Yi Yi|一一|2000|173|Edward Yang|Wu Nien-jen|Drama|A Taipei family lives from a wedding to a funeral.
        Crouching Tiger, Hidden Dragon|臥虎藏龍|2000|120|Ang Lee|Chow Yun-fat,Michelle Yeoh|Action,Romance|A stolen sword draws two warriors to a gifted young thief.
        Gladiator||2000|155|Ridley Scott|Russell Crowe,Joaquin Phoenix|Action,Drama|A betrayed general fights his way back through the arena.
        Memento||2000|113|Christopher Nolan|Guy Pearce,Carrie-Anne Moss|Mystery,Thriller|A man who forms no memories hunts his wife's killer.
        Amores Perros||2000|154|Alejandro González Iñárritu|Gael García Bernal|Drama|A car crash joins three lives in Mexico City.
        Spirited Away|千と千尋の神隠し|2001|125|Hayao Miyazaki||Animation,Fantasy|A girl works in a bathhouse for spirits to free her parents.
        Amélie|Le Fabuleux Destin d'Amélie Poulain|2001|122|Jean-Pierre Jeunet|Audrey Tautou,Mathieu Kassovitz|Comedy,Romance|A shy waitress secretly mends her neighbours' lives.
        Mulholland Drive||2001|147|David Lynch|Naomi Watts,Laura Harring|Mystery,Drama|A hopeful actress and an amnesiac dream through Los Angeles.
        The Lord of the Rings: The Fellowship of the Ring||2001|178|Peter Jackson|Elijah Wood,Ian McKellen|Fantasy,Adventure|Nine companions set out to destroy a ring of power.
        Lagaan||2001|224|Ashutosh Gowariker|Aamir Khan|Drama,Sport|Villagers stake their taxes on a cricket match with the British.
        Shrek||2001|90|Andrew Adamson,Vicky Jenson|Mike Myers,Eddie Murphy|Animation,Comedy|An ogre rescues a princess to get his swamp back.
        City of God|Cidade de Deus|2002|130|Fernando Meirelles,Kátia Lund|Alexandre Rodrigues|Crime,Drama|A young photographer records the gang wars of his Rio favela.
        The Lord of the Rings: The Two Towers||2002|179|Peter Jackson|Elijah Wood,Ian McKellen|Fantasy,Adventure|The broken fellowship fights on while Gollum guides the ring.
        The Pianist||2002|150|Roman Polanski|Adrien Brody|Drama,War|A Jewish musician survives in the ruins of Warsaw.
        The Lord of the Rings: The Return of the King||2003|201|Peter Jackson|Elijah Wood,Viggo Mortensen|Fantasy,Adventure|Gondor holds out while two hobbits climb Mount Doom.
        Oldboy|올드보이|2003|120|Park Chan-wook|Choi Min-sik|Thriller,Mystery|A man locked up for fifteen years is let out to learn why.
        Memories of Murder|살인의 추억|2003|131|Bong Joon-ho|Song Kang-ho|Crime,Mystery|Country detectives flounder after a serial killer.
        Lost in Translation||2003|102|Sofia Coppola|Bill Murray,Scarlett Johansson|Drama,Comedy|Two sleepless Americans keep each other company in Tokyo.
        Finding Nemo||2003|100|Andrew Stanton|Albert Brooks,Ellen DeGeneres|Animation,Family|An anxious clownfish crosses the ocean for his son.
        Eternal Sunshine of the Spotless Mind||2004|108|Michel Gondry|Jim Carrey,Kate Winslet|Romance,Science Fiction|A man has his ex erased from memory and regrets it midway.
        The Incredibles||2004|115|Brad Bird|Craig T. Nelson,Holly Hunter|Animation,Action|A family of retired superheroes goes back to work.
        Brokeback Mountain||2005|134|Ang Lee|Heath Ledger,Jake Gyllenhaal|Drama,Romance|Two ranch hands hide their love for twenty years.
        Pan's Labyrinth|El laberinto del fauno|2006|118|Guillermo del Toro|Ivana Baquero,Sergi López|Fantasy,War|A faun sets three tasks for a Francoist captain's stepdaughter.
        The Lives of Others|Das Leben der Anderen|2006|137|Florian Henckel von Donnersmarck|Ulrich Mühe|Drama,Thriller|A Stasi listener starts to protect the writer he spies on.
        Children of Men||2006|109|Alfonso Cuarón|Clive Owen,Julianne Moore|Science Fiction,Thriller|In a barren world a man escorts the one pregnant woman.
        The Departed||2006|151|Martin Scorsese|Leonardo DiCaprio,Matt Damon|Crime,Thriller|A mole in the police and a mole in the mob hunt each other.
        No Country for Old Men||2007|122|Joel Coen,Ethan Coen|Javier Bardem,Tommy Lee Jones|Crime,Thriller|A hunter takes drug money and draws an implacable killer.
        There Will Be Blood||2007|158|Paul Thomas Anderson|Daniel Day-Lewis,Paul Dano|Drama|An oilman and a preacher contend for a California town.
        4 Months, 3 Weeks and 2 Days|4 luni, 3 săptămâni și 2 zile|2007|113|Cristian Mungiu|Anamaria Marinca|Drama|A student arranges a friend's illegal abortion in 1987 Romania.
        Persepolis||2007|96|Marjane Satrapi,Vincent Paronnaud||Animation,Drama|An outspoken girl grows up through Iran's revolution.
        Ratatouille||2007|111|Brad Bird|Patton Oswalt|Animation,Comedy|A rat cooks in a Paris restaurant from under a hat.
        The Dark Knight||2008|152|Christopher Nolan|Christian Bale,Heath Ledger|Action,Crime|The Joker sets out to prove that Gotham's best can be broken.
        WALL·E||2008|98|Andrew Stanton|Ben Burtt,Elissa Knight|Animation,Science Fiction|The last rubbish robot on Earth follows his love into space.
        Let the Right One In|Låt den rätte komma in|2008|114|Tomas Alfredson|Kåre Hedebrant,Lina Leandersson|Horror,Drama|A bullied boy befriends the vampire next door.
        Slumdog Millionaire||2008|120|Danny Boyle|Dev Patel,Freida Pinto|Drama,Romance|A Mumbai orphan's life has taught him every quiz answer.
        Up||2009|96|Pete Docter|Ed Asner,Christopher Plummer|Animation,Adventure|A widower flies his house to South America on balloons.
        The Secret in Their Eyes|El secreto de sus ojos|2009|129|Juan José Campanella|Ricardo Darín|Mystery,Drama|A retired court officer writes up the case that never left him.
        Avatar||2009|162|James Cameron|Sam Worthington,Zoe Saldana|Science Fiction,Adventure|A marine in an alien body changes sides.
        Inglourious Basterds||2009|153|Quentin Tarantino|Brad Pitt,Christoph Waltz|War|Two plots against the Nazi leaders meet in a Paris cinema.
        Inception||2010|148|Christopher Nolan|Leonardo DiCaprio,Joseph Gordon-Levitt|Science Fiction,Action|Thieves plant an idea in a dream within a dream.
        The Social Network||2010|120|David Fincher|Jesse Eisenberg,Andrew Garfield|Drama|Facebook's founding is told through two lawsuits.
        Uncle Boonmee Who Can Recall His Past Lives||2010|114|Apichatpong Weerasethakul|Thanapat Saisaymar|Drama,Fantasy|A dying Thai farmer is visited by his dead and his lost.
        A Separation|جدایی نادر از سیمین|2011|123|Asghar Farhadi|Leila Hatami,Peyman Moaadi|Drama|A Tehran couple's parting drags two families to court.
        Once Upon a Time in Anatolia|Bir Zamanlar Anadolu'da|2011|157|Nuri Bilge Ceylan|Muhammet Uzuner|Crime,Drama|Officials drive the steppe all night in search of a body.
        The Hunt|Jagten|2012|115|Thomas Vinterberg|Mads Mikkelsen|Drama|A child's lie turns a village against a teacher.
        Wadjda||2012|98|Haifaa al-Mansour|Waad Mohammed|Drama|A Saudi girl enters a Quran contest to buy a bicycle.
        12 Years a Slave||2013|134|Steve McQueen|Chiwetel Ejiofor,Lupita Nyong'o|Drama,History|A free New Yorker is kidnapped and sold in Louisiana.
        Ida||2013|82|Paweł Pawlikowski|Agata Trzebuchowska,Agata Kulesza|Drama|A Polish novice learns before her vows that she is Jewish.
        The Grand Budapest Hotel||2014|99|Wes Anderson|Ralph Fiennes,Tony Revolori|Comedy,Adventure|A concierge and his lobby boy make off with a painting.
        Interstellar||2014|169|Christopher Nolan|Matthew McConaughey,Anne Hathaway|Science Fiction,Drama|A pilot leaves his children to find mankind another world.
        Whiplash||2014|106|Damien Chazelle|Miles Teller,J. K. Simmons|Drama,Music|A jazz drummer submits to a merciless teacher.
        Timbuktu||2014|96|Abderrahmane Sissako|Ibrahim Ahmed|Drama|A herdsman's family meets the rule of jihadists.
        Mad Max: Fury Road||2015|120|George Miller|Tom Hardy,Charlize Theron|Action,Science Fiction|A tyrant's wives flee across the desert in a war rig.
        Inside Out||2015|95|Pete Docter|Amy Poehler,Phyllis Smith|Animation,Family|Joy and Sadness get lost in the mind of an uprooted girl.
        Moonlight||2016|111|Barry Jenkins|Trevante Rhodes,Mahershala Ali|Drama|A gay Black boy in Miami is seen at three ages.
        Arrival||2016|116|Denis Villeneuve|Amy Adams,Jeremy Renner|Science Fiction,Drama|A linguist learns an alien script that changes her sense of time.
        La La Land||2016|128|Damien Chazelle|Emma Stone,Ryan Gosling|Musical,Romance|An actress and a pianist choose between love and ambition.
        Your Name|君の名は。|2016|106|Makoto Shinkai||Animation,Romance|A town girl and a Tokyo boy wake in each other's bodies.
        Get Out||2017|104|Jordan Peele|Daniel Kaluuya,Allison Williams|Horror,Thriller|A Black man's visit to his white girlfriend's parents is a trap.
        Coco||2017|105|Lee Unkrich|Anthony Gonzalez,Gael García Bernal|Animation,Family|A boy forbidden music crosses into the land of the dead.
        Lady Bird||2017|94|Greta Gerwig|Saoirse Ronan,Laurie Metcalf|Comedy,Drama|A Sacramento senior spars with her mother and plans her escape.
        Roma||2018|135|Alfonso Cuarón|Yalitza Aparicio|Drama|A maid holds a Mexico City household together.
        Shoplifters|万引き家族|2018|121|Hirokazu Kore-eda|Lily Franky,Sakura Andō|Drama|A family of petty thieves takes in a neglected girl.
        Spider-Man: Into the Spider-Verse||2018|117|Bob Persichetti,Peter Ramsey,Rodney Rothman|Shameik Moore,Jake Johnson|Animation,Action|A Brooklyn teenager learns the job from other worlds' Spider-people.
        Parasite|기생충|2019|132|Bong Joon-ho|Song Kang-ho,Cho Yeo-jeong|Thriller,Comedy|A poor family talks its way, one by one, into a rich one's house.
        Portrait of a Lady on Fire|Portrait de la jeune fille en feu|2019|122|Céline Sciamma|Noémie Merlant,Adèle Haenel|Romance,Drama|A painter falls for the bride whom she must paint in secret.
        Knives Out||2019|130|Rian Johnson|Daniel Craig,Ana de Armas|Mystery,Comedy|A detective questions a dead novelist's grasping family.
        Drive My Car|ドライブ・マイ・カー|2021|179|Ryusuke Hamaguchi|Hidetoshi Nishijima,Tōko Miura|Drama|A widowed director opens up to his young driver.
        Dune|Dune: Part One|2021|155|Denis Villeneuve|Timothée Chalamet,Rebecca Ferguson|Science Fiction,Adventure|A duke's heir flees into the desert of the spice planet.
        The Worst Person in the World|Verdens verste menneske|2021|128|Joachim Trier|Renate Reinsve|Drama,Romance|An Oslo woman tries on careers and loves as she turns thirty.
        Everything Everywhere All at Once||2022|139|Daniel Kwan,Daniel Scheinert|Michelle Yeoh,Ke Huy Quan|Science Fiction,Comedy|A laundromat owner borrows skills from her other lives.
        RRR||2022||S. S. Rajamouli|N. T. Rama Rao Jr.,Ram Charan|Action,Drama|Two friends on opposite sides take on the British Raj.
        Oppenheimer||2023|180|Christopher Nolan|Cillian Murphy,Emily Blunt|Drama,History|The physicist who built the bomb is made to answer for his doubts.
        Anatomy of a Fall|Anatomie d'une chute|2023|151|Justine Triet|Sandra Hüller|Drama,Crime|A writer's marriage goes on trial after her husband's death.
        Past Lives||2023|105|Celine Song|Greta Lee,Teo Yoo|Drama,Romance|Childhood friends from Seoul meet again in New York.
        Barbie||2023|114|Greta Gerwig|Margot Robbie,Ryan Gosling|Comedy,Fantasy|A doll with thoughts of death visits the real world.
        """#
}
