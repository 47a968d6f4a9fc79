<?xml version="1.0" encoding="UTF-8"?>
<Level number="9">
  <Name>Hourglass</Name>
  <Type>LIGHTNING</Type>
  <TileFrequency>
    <Tile frequency="0.3" number="1"/>
    <Tile frequency="0.28" number="2"/>
    <Tile frequency="0.2" number="3"/>
    <Tile frequency="0.13" number="4"/>
    <Tile frequency="0.09" number="5"/>
    <Tile frequency="0" number="6"/>
    <Multiplier frequency="0.7" times="1"/>
    <Multiplier frequency="0.22" times="2"/>
    <Multiplier frequency="0.08" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>1</ResetBoard>
    <SwapTile>0</SwapTile>
    <RemoveTile>0</RemoveTile>
    <XStacy>1</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>800</Point>
    <Point>2500</Point>
    <Point>9000</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>0</MoveCount>
    <Timer>60</Timer>
  </PlayingConstraints>
  <Board>
    <Row>N N N N N N N</Row>
    <Row>N N N N N N N</Row>
    <Row>U N N N N N U</Row>
    <Row>U U N N N U U</Row>
    <Row>U U U N U U U</Row>
    <Row>U U N N N U U</Row>
    <Row>U N N N N N U</Row>
    <Row>N N N N N N N</Row>
    <Row>N N N N N N N</Row>
  </Board>
</Level>
