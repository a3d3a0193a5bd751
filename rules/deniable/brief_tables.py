"""Our own tables of who and where a mission involves."""

from tablehand.rules.deniable.tables import Table


def _words(name: str, words: str) -> Table:
    return Table(name, "\n".join(words.split()))


CODE_ADJECTIVES = _words(
    "code adjectives",
    """Amber Ashen Bitter Borrowed Brass Broken Cobalt Crooked Distant Empty Faded Glass Hollow Idle Ivory Late Linen
    Narrow Northern Pale Paper Patient Quiet Salt Scarlet Second Silent Slate Tin Velvet Winter""",
)
CODE_NOUNS = _words(
    "code nouns",
    """Almanac Anvil Ballad Bishop Candle Carousel Compass Cuckoo Curtain Domino Garden Harbour Heron Ladder Lantern
    Ledger Magpie Meridian Mirror Needle Orchard Overture Parasol Pilgrim Sonnet Sparrow Thimble Tide Waltz""",
)
GIVEN_NAMES = _words(
    "given names",
    """Adaeze Aldo Amira Anton Astrid Bashir Beatriz Bruno Carmen Cyrus Dagny Dario Edith Emeka Farah Felix Greta Hana
    Henrik Idris Ilse Ivo Joaquin Junko Kasper Katya Lazlo Lena Magnus Meera Milos Nasrin Oskar Paloma Quentin Rafael
    Renata Sabine Sunil Tariq Thea Ulrich Vesna Wen Xavier Yusuf Zofia""",
)
SURNAMES = _words(
    "surnames",
    """Abara Ackerman Aziz Baptiste Bellamy Brandt Castellan Chowdhury Costa Dacosta Delacroix Demir Drummond Eklund
    Esposito Falk Farrow Ferreira Galanis Garrick Haddad Halloran Hartmann Ibarra Ishida Jansen Jovanovic Kaplan Kovac
    Kuroda Lacroix Larkin Lindgren Maddox Marchetti Mbeki Moreau Nakamura Novak Nyberg Okafor Ortega Osei Pavlenko
    Pereira Prentice Quiroga Rahimi Renner Rourke Salazar Sandoval Sokolov Strand Tanaka Thorne Toussaint Ulmer Valente
    Varga Weller Whitlock Yilmaz Zamora Zeller Zhao Ziegler""",
)

# The city | three places in it for scenes.
PLACES = Table(
    "places",
    """
Trieste | the old free port | the coffee house full of mirrors | the hill tram's last stop
Lisbon | the fado cellar | the shuttered customs hall | the tiled palace under scaffolding
Istanbul | the spice market | the lit cistern under the street | the carpet dealer's back room
Vienna | the opera house | the central cemetery's gatehouse | the auction house
Marrakesh | the tanneries | the walled garden hotel | the night market
Hong Kong | the race course | the container terminal | the noodle bar on the fortieth floor
Buenos Aires | the tango hall | the bookshop in an old theatre | the polo ground
Tallinn | the medieval gate tower | the members-only sauna | the abandoned submarine yard
Cairo | the rooftop pigeon lofts | the museum's storerooms | the faded colonial club
Singapore | the glasshouse full of orchids | the bonded art vault | the hawker centre
Havana | the cigar factory | the sea wall | the ballroom with no roof
Geneva | the private bank | the watchmakers' quarter | the lakeside villa
Mumbai | the film studio lot | the open-air laundry | the railway terminus
Reykjavik | the geothermal plant | the concert hall's glass foyer | the cable landing station
Lagos | the wedding pavilion | the computer market | the half-built tower
Tbilisi | the sulphur baths | the flea market on a bridge | the disused mountain observatory
Macau | the high rollers' room | the pawnshop that never closes | the ferry terminal #gambling
Berlin | the club in a power station | the state archive's reading room | the derelict listening post
Mexico City | the wrestling arena | the flower market | the sinking mansion
Seoul | the all-night gaming cafe | the fish market | the private gallery
Cape Town | the cable car station | the vineyard estate | the dry dock
Montreal | the underground shopping streets | the jazz bar | the grain silo by the frozen canal
Naples | the tunnels under the old town | the tailor's fitting room | the funicular station
Almaty | the mountain skating rink | the green bazaar | the shuttered aerospace institute
Venice | the masked ball | the glassblower's furnace room | the flooded crypt #water #pulp
Monaco | the pit lane | the biggest yacht in port | the penthouse aquarium #pulp
Svalbard | the seed vault's access road | the ghost mining town | the satellite station #pulp
Murmansk | the moored icebreaker | the unheated tower block | the naval scrapyard #grim
""",
)

# Its name | what it is | the clock that measures how close it has come.
OPPOSITION = Table(
    "opposition",
    """
Directorate Nine | a secret police that outlived its country | Dragnet #police
the Halcyon Group | a security firm that serves both sides | Lockdown
Meridian Trust | a private bank with its own enforcers | Audit
the Ferry Company | smugglers who can move anything but a grudge | Word on the Street
the Map Room | retired spymasters who never stopped | Exposure
Kestner Biotech | a laboratory with more lawyers than scientists | Containment #illness
the Ninth of March | officers preparing a coup | Mobilisation #war #politics
Black Lantern | brokers who auction stolen secrets | Bidding War
the Orlov syndicate | a crime dynasty in the middle of a succession | Vendetta #family
Section K | a wing of your own service that officially closed | Burn Notice #betrayal
the Choir | hackers who have never met each other | Trace
Aurora Freight | a shipping line that arms every border dispute | Manhunt #guns #war
the Sable Foundation | a charity that buys ministers | Scandal #politics
the Night Desk | a news agency that is really a spy ring | Front Page
the Order of the Key | a dining club that believes it runs the world | Conclave #pulp
Zenith Orbital | a billionaire's rocket company and private army | Countdown #pulp
the Magpie Club | jewel thieves who have moved up to state secrets | Hue and Cry #pulp
the Undertaking | contractors who make witnesses vanish | Clean-up #grim #death
Bureau Four | a counter-intelligence unit that never closes a file | Suspicion
the Salt Road | traffickers with a customs officer in every port | Alarm #grim #captivity
""",
)

RIVALS = Table(
    "rivals",
    """
a manager who has never been heard to shout
a classmate from your own training
a former prosecutor who forgets nothing
a veteran who is one failure away from being replaced
a charming host with a file on every guest
an officer who has been officially dead for six years #death
a chess master who plays by post
an engineer who trusts machines and nobody else
an ex-soldier who still makes their own bed #war
a show-off who sends flowers before making a move #pulp
a duellist who collects the watches of beaten opponents #pulp
a patient interrogator with a head cold #torture #grim
an heir with something to prove
an accountant who sees people as rounding errors
a true believer who sleeps four hours a night
a hunter who once let you go and has regretted it since
a strategist who is ill, and in a hurry #illness
a former diplomat with immunity and no scruples
a fixer who leaves no witnesses, as a matter of tidiness #death #grim
""",
)

CONTACTS = Table(
    "contacts",
    """
a taxi driver who used to be a judge
a hotel night manager with every master key
a forger whose eyes are going
a customs clerk with expensive tastes
a radio host who passes messages in song requests
a struck-off doctor who asks no questions #illness
an interpreter who hears too much
a pickpocket who owes your handler everything
a priest with a police scanner #religion
a gossip columnist who wants one real story
a locksmith who talks without stopping
a junior diplomat on a first posting
an old flame who has not forgiven you #romance
a card sharp who is barred from everywhere #gambling
a stage magician between engagements #pulp
a stunt pilot with a borrowed licence #pulp #flying
a detective who drinks to stay honest #alcohol #grim #police
an archivist who has read everything and been nowhere
a caterer who works all the embassy parties
a retired spy who keeps bees and grudges #animals
a student who thinks this is all a game
""",
)
