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
Trieste | the old free port | a coffee house full of mirrors | the hill tram's last stop
Lisbon | a fado cellar | the shuttered customs hall | a tiled palace under scaffolding
Istanbul | the spice market | a lit cistern under the street | a carpet dealer's back room
Vienna | a box at the opera | the central cemetery's gatehouse | an auction house
Marrakesh | the tanneries | a walled garden hotel | the night market
Hong Kong | the race course | a container terminal | a noodle bar on the fortieth floor
Buenos Aires | a tango hall | a bookshop in an old theatre | the polo ground
Tallinn | a medieval gate tower | a start-up's sauna | the abandoned submarine yard
Cairo | a rooftop of pigeon lofts | the museum's storerooms | a faded colonial club
Singapore | a glasshouse full of orchids | the bonded art vault | a hawker centre at midnight
Havana | a cigar factory | the sea wall | a ballroom with no roof
Geneva | a private bank's waiting room | the watchmakers' quarter | a lakeside villa
Mumbai | a film studio lot | the open-air laundry | a first-class railway carriage
Reykjavik | a geothermal plant | the concert hall's glass foyer | a cable landing station
Lagos | a wedding for two thousand guests | the computer market | a half-built tower
Tbilisi | the sulphur baths | a flea market on a bridge | a disused mountain observatory
Macau | a high rollers' room | a pawnshop that never closes | the ferry terminal #gambling
Berlin | a club in a power station | the state archive's reading room | a derelict listening post
Mexico City | a wrestling arena | the flower market | a sinking mansion
Seoul | an all-night gaming cafe | the fish market | a conglomerate's private gallery
Cape Town | the cable car station | a vineyard estate | the dry dock
Montreal | the underground shopping streets | a jazz bar | a grain silo by the frozen canal
Naples | the tunnels under the old town | a tailor's fitting room | a funicular at rush hour
Almaty | a mountain skating rink | the green bazaar | a shuttered aerospace institute
Venice | a masked ball | a glassblower's furnace room | a flooded crypt #water #pulp
Monaco | the pit lane | a yacht too big for its berth | a penthouse with its own aquarium #pulp
Svalbard | the seed vault's access road | a ghost mining town | the satellite station #pulp
Murmansk | an icebreaker's mess | a block of flats with no heating | the naval scrapyard #grim
""",
)

# Its name | what it is | the clock that measures how close it has come.
OPPOSITION = Table(
    "opposition",
    """
Directorate Nine | a secret police that outlived its country | Dragnet #police
the Halcyon Group | a security firm that serves both sides | Lockdown
Meridian Trust | a private bank with its own enforcers | Audit
the Ferrymen | smugglers who can move anything but a grudge | Word on the Street
the Cartographers | retired spymasters who never stopped | Exposure
Kestner Biotech | a laboratory with more lawyers than scientists | Containment #illness
the Ninth of March | officers preparing a coup | Mobilisation #war #politics
Black Lantern | brokers who auction stolen secrets | Bidding War
the Orlov family | a crime dynasty in the middle of a succession | Vendetta #family
Section K | a wing of your own service that officially closed | Burn Notice #betrayal
the Choir | hackers who have never met each other | Trace
Aurora Freight | a shipping line that arms every border dispute | Manhunt #guns #war
the Sable Foundation | a charity that buys ministers | Scandal #politics
the Night Desk | a news agency that is really a spy ring | Front Page
the Order of the Key | a dining club that believes it runs the world | Conclave #pulp
Zenith Orbital | a billionaire's rocket company and private army | Countdown #pulp
the Magpies | jewel thieves who have moved up to state secrets | Hue and Cry #pulp
the Undertakers | contractors who make witnesses vanish | Clean-up #grim #death
Bureau Four | a counter-intelligence unit that never closes a file | Suspicion
the Salt Road | traffickers with a customs officer in every port | Alarm #grim #captivity
""",
)

RIVALS = Table(
    "rivals",
    """
who never raises their voice
who trained at the same school as you
a former prosecutor who forgets nothing
who is one failure away from being replaced
a charming host with a file on every guest
who has been officially dead for six years #death
a chess master who plays by post
who trusts machines and nobody else
an ex-soldier who still makes their own bed #war
who sends flowers before making a move #pulp
who collects the watches of beaten opponents #pulp
a patient interrogator with a head cold #torture #grim
who inherited the job and has something to prove
an accountant who sees people as rounding errors
a true believer who sleeps four hours a night
who once let you go and has regretted it since
who is ill, and in a hurry #illness
a former diplomat with immunity and no scruples
who leaves no witnesses, as a matter of tidiness #death #grim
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
